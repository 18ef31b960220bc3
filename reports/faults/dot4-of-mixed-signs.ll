; A 16-bit sum of products of a signed and an unsigned byte becomes a `v_dot4` that takes both as signed.
; ldsmith check reports/faults/dot4-of-mixed-signs.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-a04411c2
; impact: medium

define amdgpu_kernel void @dot4_15832(<2 x i16> %arg0, ptr addrspace(1) %ptr3, i16 %arg1, i32 %arg2, i16 %arg3, i16 %arg4) {
  %v1 = ashr i32 %arg2, 24
  %v2 = trunc i32 %v1 to i16
  %v4 = lshr i16 %arg1, 8
  %v6 = mul i16 %v2, %v4
  %v14 = ashr i32 %arg2, 24
  %v15 = trunc i32 %v14 to i16
  %v17 = lshr i16 %arg3, 8
  %v19 = mul i16 %v17, %v15
  %v27 = add i16 %v6, %arg4
  %v28 = add i16 %v27, %v19
  store i16 %v28, ptr addrspace(1) %ptr3, align 4
  ret void
}
