; The `s_and_b64` before a branch on VCC is removed, although an `s_cselect` after the branch reads its SCC.
; ldsmith check reports/faults/branch-peephole-drops-live-scc.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/issues/215745
; id: value-110eb821
; impact: medium

define amdgpu_kernel void @flow_11096(i64 %arg2, i64 %arg3, i64 %arg4, ptr addrspace(1) %ptr4, i64 %arg0) {
entry:
  %v18 = icmp uge i64 %arg3, %arg2
  %v19 = select i1 %v18, i64 %arg4, i64 1125899906842624
  br i1 %v18, label %else2, label %then2
then2:
  %v20 = shl i64 %v19, 17
  br label %join2
else2:
  %v24 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %arg0, i64 17179869184)
  %v26 = extractvalue { i64, i1 } %v24, 0
  br label %join2
join2:
  %v33 = phi i64 [ %v20, %then2 ], [ %v26, %else2 ]
  store i64 %v33, ptr addrspace(1) %ptr4, align 16
  ret void
}

declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64)
