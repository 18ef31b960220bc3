; unknown in LLVM 22.1.8: the sources disagree on whether a misaligned read2 or write2 works on gfx9
; ldsmith check reports/llvm-22/undecided/unknown-209a8875.ll --mcpu=gfx90a --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @access_771(ptr addrspace(3) noalias %ptr0, i32 %arg1, ptr addrspace(3) %ptr2) {
  %p0 = getelementptr inbounds i8, ptr addrspace(3) %ptr0, i32 128
  %v1 = load <7 x double>, ptr addrspace(3) %p0, align 2
  %p2 = getelementptr inbounds i8, ptr addrspace(3) %ptr0, i32 240
  %v3 = load <7 x double>, ptr addrspace(3) %p2, align 2
  %v4 = call i32 @llvm.amdgcn.workitem.id.z()
  %v5 = mul i32 %v4, 3
  %p6 = getelementptr [128 x i8], ptr addrspace(3) %ptr2, i32 %arg1
  %p7 = getelementptr i8, ptr addrspace(3) %p6, i32 64
  store <7 x double> %v1, ptr addrspace(3) %p7, align 16
  %p8 = getelementptr i8, ptr addrspace(3) %p6, i32 176
  store <7 x double> %v3, ptr addrspace(3) %p8, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
