; A uniform `phi` of `i1` that takes the result of a vector compare instruction stays a `G_PHI` of lane masks, which cannot be selected.
; ldsmith check reports/faults/gisel-uniform-i1-phi.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; public report: https://github.com/llvm/llvm-project/issues/200792
; id: crash-ed349397
; impact: low

define amdgpu_kernel void @flow_3508(i1 %arg5, i64 %arg6, i64 %arg7, ptr addrspace(1) %ptr0) {
entry:
  br i1 %arg5, label %then1, label %join1
then1:
  %v9 = icmp sge i64 %arg7, %arg6
  br label %join1
join1:
  %v14 = phi i1 [ %arg5, %entry ], [ %v9, %then1 ]
  store i1 %v14, ptr addrspace(1) %ptr0, align 4
  ret void
}
