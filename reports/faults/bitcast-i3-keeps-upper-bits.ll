; A `bitcast` of `i3` to `<3 x i1>` goes through the stack with the bits above the third, which then show in the last element.
; ldsmith check reports/faults/bitcast-i3-keeps-upper-bits.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-38722835
; impact: medium

define amdgpu_kernel void @i1_8756(ptr addrspace(1) %ptr1, i8 %arg0) {
  %v4 = trunc i8 %arg0 to i3
  %v5 = bitcast i3 %v4 to <3 x i1>
  %v6 = zext <3 x i1> %v5 to <3 x i16>
  %v7 = or <3 x i16> %v6, <i16 2, i16 0, i16 -21390>
  store <3 x i16> %v7, ptr addrspace(1) %ptr1, align 2
  ret void
}
