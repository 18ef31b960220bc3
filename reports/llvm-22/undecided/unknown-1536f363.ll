; unknown in LLVM 22.1.8: the answer depends on what EXEC_HI holds in a wave of 32
; ldsmith check reports/llvm-22/undecided/unknown-1536f363.ll --mcpu=gfx1153 --mtriple=amdgcn-- -O3

define amdgpu_kernel void @lanes_213(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, ptr addrspace(1) align 4 %ptr2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds [4 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v2 = load i32, ptr addrspace(1) %p1, align 2
  %v3 = call i32 @llvm.amdgcn.update.dpp.i32(i32 -1, i32 %v2, i32 105, i32 15, i32 15, i1 false)
  %p4 = getelementptr inbounds [4 x i8], ptr addrspace(1) %ptr1, i32 %v0
  %v5 = load i32, ptr addrspace(1) %p4, align 4
  %v6 = xor i32 %v3, %v5
  %v7 = and i32 %v6, %v6
  %v8 = icmp eq i32 %v7, %v7
  %v9 = call i64 @llvm.amdgcn.ballot.i64(i1 %v8)
  %v10 = call i64 @llvm.ctpop.i64(i64 %v9)
  %v11 = trunc i64 %v10 to i32
  %p12 = addrspacecast ptr addrspace(1) %ptr2 to ptr
  %v13 = zext i32 %v0 to i64
  %p14 = getelementptr [4 x i8], ptr %p12, i64 %v13
  %p15 = getelementptr i8, ptr %p14, i64 -2048
  store i32 %v11, ptr %p15, align 4
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.amdgcn.ballot.i64(i1)
declare i64 @llvm.ctpop.i64(i64)
