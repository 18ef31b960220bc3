; A `<2 x half>` whose upper element is the constant -0.0 is built with +0.0.
; ldsmith check reports/faults/v2f16-negative-zero-high-half.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-6ec6cc08
; impact: medium

define amdgpu_kernel void @halves_5511(ptr addrspace(1) %ptr2, half %arg0) {
  %v7 = insertelement <2 x half> <half -0.0, half -0.0>, half %arg0, i32 0
  %v8 = bitcast <2 x half> %v7 to <2 x i16>
  %v9 = bitcast <2 x i16> %v8 to i32
  store i32 %v9, ptr addrspace(1) %ptr2, align 4
  ret void
}
