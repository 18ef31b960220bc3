; An `add` is folded into the addition of a carry that follows it, so its own overflow shows in the carry-out.
; ldsmith check reports/faults/carry-out-of-folded-add.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/204362
; id: value-5275069e
; impact: medium

define amdgpu_kernel void @carries_9022(i32 %arg2, i32 %arg3, i32 %arg0, i32 %arg1, ptr addrspace(1) %ptr0) {
entry:
  %v3 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %arg3, i32 %arg2)
  %v4 = extractvalue { i32, i1 } %v3, 1
  %v7 = add i32 %arg1, %arg0
  %v11 = zext i1 %v4 to i32
  %v12 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v7, i32 %v11)
  %v13 = extractvalue { i32, i1 } %v12, 1
  store i1 %v13, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32)
