; unknown in LLVM 22.1.8: the answer depends on what a third lane computes
; ldsmith check reports/llvm-22/undecided/unknown-6dc84601.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2 --global-isel

define amdgpu_kernel void @branch_1150(ptr addrspace(4) %ptr0, ptr addrspace(1) %ptr1, ptr addrspace(1) align 16 %ptr2, ptr addrspace(3) noalias %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds i8, ptr addrspace(4) %ptr0, i64 4096
  %v2 = load <5 x i96>, ptr addrspace(4) %p1, align 64
  %p3 = getelementptr i8, ptr addrspace(1) %ptr1, i64 2
  %v4 = load i32, ptr addrspace(1) %p3, align 2
  %v5 = icmp ult i32 %v0, %v4
  br label %head
head:
  br i1 %v5, label %then, label %join
then:
  %p6 = getelementptr i8, ptr addrspace(1) %ptr2, i64 -2048
  %v7 = load <5 x i96>, ptr addrspace(1) %p6, align 16
  br label %join
join:
  %v8 = phi <5 x i96> [ %v2, %head ], [ %v7, %then ]
  %p9 = getelementptr i8, ptr addrspace(3) %ptr3, i32 4
  store <5 x i96> %v8, ptr addrspace(3) %p9, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
