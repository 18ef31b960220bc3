; An `add` is folded into a vector `select` through a `bitcast` that changes the number of elements, which makes invalid IR.
; ldsmith check reports/faults/select-through-bitcast-invalid.ll --mcpu=gfx803 --mtriple=amdgcn-amd-amdhsa -O1
; no public report found
; id: crash-920ffa36
; impact: high

define amdgpu_kernel void @f(ptr addrspace(1) %ptr0, <2 x i1> %arg0) {
  %v4 = select <2 x i1> %arg0, <2 x i32> <i32 7, i32 -16777216>, <2 x i32> <i32 -905688133, i32 -905688133>
  %v5 = bitcast <2 x i32> %v4 to <4 x i16>
  %v6 = add <4 x i16> %v5, <i16 -18073, i16 -18073, i16 -18073, i16 -18073>
  store <4 x i16> %v6, ptr addrspace(1) %ptr0, align 8
  ret void
}
