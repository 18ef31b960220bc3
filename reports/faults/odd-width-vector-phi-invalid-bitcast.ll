; A `phi` of `<2 x i28>` is rewritten with an invalid `bitcast`.
; ldsmith check reports/faults/odd-width-vector-phi-invalid-bitcast.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O3
; public report: https://github.com/llvm/llvm-project/issues/196582
; id: crash-7cb72a52
; impact: medium

define amdgpu_kernel void @branch_1032(<2 x i28> %arg0, i1 %arg1, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) {
head:
  br i1 %arg1, label %then, label %join
then:
  %v3 = load <2 x i28>, ptr addrspace(1) %ptr1, align 8
  br label %join
join:
  %v4 = phi <2 x i28> [ %arg0, %head ], [ %v3, %then ]
  store <2 x i28> %v4, ptr addrspace(1) %ptr0, align 8
  ret void
}
