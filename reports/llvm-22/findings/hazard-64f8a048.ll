; miscompile (hazard) in LLVM 22.1.8: a clause that XNACK may replay overwrites its own operands (line 28): 1 more wait states are needed
; ldsmith check reports/llvm-22/findings/hazard-64f8a048.ll --mcpu=gfx942 --mtriple=amdgcn-- -O2 --global-isel
; wrong from the pass 'si-form-memory-clauses' on
; also fails with -O3, gfx950, gfx90a; proved with -O0, -O1, SelectionDAG, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @branch_13496(i32 %arg0, ptr addrspace(4) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr4) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = sext i32 %arg0 to i64
  %p2 = getelementptr [64 x i8], ptr addrspace(4) %ptr1, i64 %v1
  %p3 = getelementptr i8, ptr addrspace(4) %p2, i64 6
  %v4 = load <8 x i64>, ptr addrspace(4) %p3, align 2
  %p5 = getelementptr i8, ptr addrspace(1) %ptr2, i64 8388608
  %v6 = load i32, ptr addrspace(1) %p5, align 1
  %v7 = icmp ult i32 %v0, %v6
  br i1 %v7, label %then, label %join
then:
  %v8 = load <8 x i64>, ptr addrspace(1) %ptr0, align 4
  br label %join
join:
  %v9 = phi <8 x i64> [ %v4, %head ], [ %v8, %then ]
  store <8 x i64> %v9, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
