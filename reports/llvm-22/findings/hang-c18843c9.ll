; crash (hang) in LLVM 22.1.8: no result after 3s in pass 'Legalizer'
; ldsmith check reports/llvm-22/findings/hang-c18843c9.ll --mcpu=gfx909 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel

define amdgpu_kernel void @access_10189(ptr addrspace(4) %ptr0, ptr addrspace(1) %ptr1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = getelementptr inbounds [16 x i8], ptr addrspace(4) %ptr0, i32 %v0
  %p2 = getelementptr inbounds i8, ptr addrspace(4) %p1, i64 1
  %v3 = load <2 x i28>, ptr addrspace(4) %p2, align 1
  %p4 = getelementptr inbounds i8, ptr addrspace(4) %p1, i64 8
  %v5 = load <2 x i28>, ptr addrspace(4) %p4, align 8
  %v6 = sext <2 x i28> %v3 to <2 x i64>
  %v7 = sext <2 x i28> %v5 to <2 x i64>
  %p8 = getelementptr inbounds [32 x i8], ptr addrspace(1) %ptr1, i32 %v0
  store <2 x i64> %v6, ptr addrspace(1) %p8, align 16
  %p9 = getelementptr inbounds i8, ptr addrspace(1) %p8, i64 16
  store <2 x i64> %v7, ptr addrspace(1) %p9, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
