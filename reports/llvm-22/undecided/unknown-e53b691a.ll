; unknown in LLVM 22.1.8: the answer depends on a loop of compare-and-swap that is not shown to be the IR's atomic update
; ldsmith check reports/llvm-22/undecided/unknown-e53b691a.ll --mcpu=gfx1101 --mtriple=amdgcn-amd-amdhsa -O0

define amdgpu_kernel void @lanes_6830(ptr addrspace(1) noalias align 4 %ptr0, ptr addrspace(1) %shared1, ptr addrspace(1) noalias %ptr2, ptr addrspace(1) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = mul i32 %v0, 3
  %p2 = addrspacecast ptr addrspace(1) %ptr0 to ptr
  %v3 = zext i32 %v1 to i64
  %p4 = getelementptr [4 x i8], ptr %p2, i64 %v3
  %p5 = getelementptr i8, ptr %p4, i64 7
  %v6 = load i32, ptr %p5, align 1
  %v7 = atomicrmw and ptr addrspace(1) %shared1, i32 %v6 syncscope("agent") monotonic
  %v8 = mul i32 %v0, 3
  %v9 = zext i32 %v8 to i64
  %p10 = getelementptr inbounds [4 x i8], ptr addrspace(1) %ptr2, i64 %v9
  %p11 = getelementptr inbounds i8, ptr addrspace(1) %p10, i64 5
  %v12 = load i32, ptr addrspace(1) %p11, align 1
  %v13 = icmp ugt i32 %v7, %v12
  %v14 = call i64 @llvm.amdgcn.ballot.i64(i1 %v13)
  %v15 = call i64 @llvm.ctpop.i64(i64 %v14)
  %v16 = trunc i64 %v15 to i32
  %v17 = or i32 %v0, 2
  %p18 = addrspacecast ptr addrspace(1) %ptr3 to ptr
  %v19 = sext i32 %v17 to i64
  %p20 = getelementptr inbounds [4 x i8], ptr %p18, i64 %v19
  %p21 = getelementptr inbounds i8, ptr %p20, i64 1048572
  store i32 %v16, ptr %p21, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i64 @llvm.ctpop.i64(i64)
