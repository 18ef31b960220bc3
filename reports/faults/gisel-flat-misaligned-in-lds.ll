; A misaligned flat store of 64 bits is not split, although it may reach LDS, where gfx10.1 needs it aligned in WGP mode.
; ldsmith check reports/faults/gisel-flat-misaligned-in-lds.ll --mcpu=gfx1013 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: addressing-f4493230
; impact: low

define amdgpu_kernel void @clamp_1686(i32 %arg2, ptr addrspace(1) %ptr3, <4 x half> %arg1) {
  %v7 = and i32 %arg2, 1
  %p8 = load ptr, ptr addrspace(1) %ptr3, align 8
  %p9 = getelementptr [8 x i8], ptr %p8, i32 %v7
  %p10 = getelementptr i8, ptr %p9, i64 5
  store <4 x half> %arg1, ptr %p10, align 1
  ret void
}
