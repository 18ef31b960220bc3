; A `G_TRUNC` to 16 bits cannot be selected when an extended byte is inserted into `<2 x half>`.
; ldsmith check reports/faults/gisel-true16-trunc-to-i16.ll --mcpu=gfx1101 --mtriple=amdgcn-- -O3 --global-isel
; public report: https://github.com/llvm/llvm-project/issues/166501
; id: crash-dd61ba4a
; impact: low

define amdgpu_kernel void @halves_1395(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr0) {
  %v5 = load i8, ptr addrspace(1) %ptr3, align 2
  %v6 = sext i8 %v5 to i16
  %v7 = bitcast i16 %v6 to half
  %v8 = insertelement <2 x half> <half 1.0, half -0.0>, half %v7, i32 1
  store <2 x half> %v8, ptr addrspace(1) %ptr0, align 4
  ret void
}
