; An operation with a constant is folded into a vector `select` through a `bitcast` that changes the number of elements. That is invalid IR, and without the verifier the store of its result is dropped.
; ldsmith check reports/faults/select-through-bitcast-invalid.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: crash-920ffa36
; impact: medium

define amdgpu_kernel void @select_bits(ptr addrspace(1) %out, <8 x i1> %mask) {
  %bits = select <8 x i1> %mask, <8 x i1> <i1 true, i1 false, i1 true, i1 false, i1 false, i1 false, i1 true, i1 true>, <8 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
  %byte = bitcast <8 x i1> %bits to i8
  %flipped = xor i8 %byte, 8
  store i8 %flipped, ptr addrspace(1) %out, align 4
  ret void
}
