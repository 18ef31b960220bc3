; unknown in LLVM 22.1.8: the sources disagree on whether a misaligned read2 or write2 works on gfx9
; ldsmith check reports/llvm-22/undecided/unknown-209a8875.ll --mcpu=gfx90c --mtriple=amdgcn-amd-amdhsa -O1 --global-isel

@i1_867.lds0 = internal addrspace(3) global [2048 x i8] undef, align 2

define amdgpu_kernel void @i1_867(ptr addrspace(3) %ptr0) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds [2 x i8], ptr addrspace(3) @i1_867.lds0, i32 %v0
  %v2 = load <14 x i1>, ptr addrspace(3) %p1, align 2
  %v3 = sext <14 x i1> %v2 to <14 x i32>
  %v4 = and i32 %v0, 15
  %p5 = getelementptr inbounds [64 x i8], ptr addrspace(3) %ptr0, i32 %v4
  %p6 = getelementptr inbounds i8, ptr addrspace(3) %p5, i32 4
  store <14 x i32> %v3, ptr addrspace(3) %p6, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
