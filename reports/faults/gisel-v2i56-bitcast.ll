; A `bitcast` of `<2 x i56>` to `<7 x i16>` starts the second element a byte too early.
; ldsmith check reports/faults/gisel-v2i56-bitcast.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O3 --global-isel
; public report: https://github.com/llvm/llvm-project/pull/215154
; id: value-633b9d4a
; impact: low

define amdgpu_kernel void @access_11705(ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr0) {
  %v4 = load <2 x i56>, ptr addrspace(1) %ptr4, align 1
  %v8 = bitcast <2 x i56> %v4 to <7 x i16>
  store <7 x i16> %v8, ptr addrspace(1) %ptr0, align 2
  ret void
}
