; vacuous in LLVM 22.1.8: its assumptions contradict each other
; ldsmith check reports/llvm-22/undecided/vacuous-149c67dc.ll --mcpu=gfx900 --mtriple=amdgcn-- -O2

define amdgpu_kernel void @indices_5106(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, ptr addrspace(3) noalias %ptr2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = or i32 %v0, -1
  %v4 = zext i32 %v3 to i64
  %v5 = sext i32 %v0 to i64
  %v6 = add nuw i64 %v4, %v5
  %p7 = getelementptr inbounds i16, ptr addrspace(3) %ptr2, i64 %v6
  %v8 = load i16, ptr addrspace(3) %p7, align 2
  store i16 %v8, ptr addrspace(1) %p2, align 16
  %v9 = add nuw i64 %v6, -4
  %p10 = getelementptr i16, ptr addrspace(3) %ptr2, i64 %v9
  %v11 = load i16, ptr addrspace(3) %p10, align 2
  %p12 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 16
  store i16 %v11, ptr addrspace(1) %p12, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
