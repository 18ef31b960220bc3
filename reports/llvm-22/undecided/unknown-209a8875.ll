; unknown in LLVM 22.1.8: the sources disagree on whether a misaligned read2 or write2 works on gfx9
; ldsmith check reports/llvm-22/undecided/unknown-209a8875.ll --mcpu=gfx904 --mtriple=amdgcn-amd-amdhsa -O1

define amdgpu_kernel void @lds_11574(ptr addrspace(3) align 2 %ptr0, ptr addrspace(1) align 8 %ptr1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds [4 x i8], ptr addrspace(3) %ptr0, i32 %v0
  %v2 = load i32, ptr addrspace(3) %p1, align 2
  %p3 = getelementptr inbounds i8, ptr addrspace(3) %p1, i32 4
  %v4 = load i32, ptr addrspace(3) %p3, align 2
  %v5 = ashr i32 %v2, 30
  %v6 = sext i32 %v5 to i64
  store i64 %v6, ptr addrspace(1) %ptr1, align 8
  %p7 = getelementptr i8, ptr addrspace(1) %ptr1, i64 8
  store i32 %v4, ptr addrspace(1) %p7, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
