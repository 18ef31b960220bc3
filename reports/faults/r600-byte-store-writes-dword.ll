; A byte store of an element of a shifted and truncated `<4 x i16>` writes a whole dword.
; ldsmith check reports/faults/r600-byte-store-writes-dword.ll --mcpu=caicos --mtriple=r600-- -O3
; no public report found
; id: value-503a7793
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %ptr2, <4 x i16> %arg2) {
  %v8 = shl <4 x i16> %arg2, <i16 14, i16 14, i16 14, i16 14>
  %v9 = trunc <4 x i16> %v8 to <4 x i8>
  %v10 = extractelement <4 x i8> %v9, i32 2
  store i8 %v10, ptr addrspace(1) %ptr2, align 8
  ret void
}
