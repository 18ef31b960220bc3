; The `G_UNMERGE_VALUES` of a `phi` of `<7 x double>` cannot be selected.
; ldsmith check reports/faults/gisel-v7f64-unmerge.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O3 --global-isel
; no public report found
; id: crash-55edb2ce
; impact: low

define amdgpu_kernel void @branch_2915(i1 %arg1, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr5) {
head:
  %v2 = load <7 x double>, ptr addrspace(1) %ptr5, align 64
  br i1 %arg1, label %then, label %join
then:
  %v7 = load <7 x double>, ptr addrspace(1) %ptr4, align 1
  br label %join
join:
  %v8 = phi <7 x double> [ %v2, %head ], [ %v7, %then ]
  store <7 x double> %v8, ptr addrspace(1) %ptr1, align 64
  ret void
}
