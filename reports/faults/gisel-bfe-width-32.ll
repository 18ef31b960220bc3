; A field of 32 bits is taken from an `i64` by a `v_bfe` of width 32, which the hardware reads as width 0.
; ldsmith check reports/faults/gisel-bfe-width-32.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; public report: https://github.com/llvm/llvm-project/pull/215457
; id: value-feff9504
; impact: low

define amdgpu_kernel void @bytes_87808(ptr addrspace(1) %ptr4, ptr addrspace(3) %ptr5) {
  %v1 = load i64, ptr addrspace(3) %ptr5, align 8
  %v8 = shl i64 %v1, 24
  %v9 = ashr i64 %v8, 32
  store i64 %v9, ptr addrspace(1) %ptr4, align 4
  ret void
}
