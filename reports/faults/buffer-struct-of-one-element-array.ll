; The lowering of buffer fat pointers hangs or segfaults on a load of a struct that holds an array of one element.
; ldsmith check reports/faults/buffer-struct-of-one-element-array.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: hang-840e5bd5
; impact: medium

define amdgpu_kernel void @aggregates_1497(ptr addrspace(1) %ptr2, ptr addrspace(7) %ptr4) {
  %a6 = load { [1 x float] }, ptr addrspace(7) %ptr4, align 4
  %v7 = extractvalue { [1 x float] } %a6, 0, 0
  store float %v7, ptr addrspace(1) %ptr2, align 16
  ret void
}
