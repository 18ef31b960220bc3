; A kernel that stores between two LDS loads of `<2 x i16>` loses its loads and stores.
; ldsmith check reports/faults/r600-v2i16-stores-dropped.ll --mcpu=redwood --mtriple=r600-- -O0
; no public report found
; id: value-9fc4b8d7
; impact: low

@lds_1319.lds0 = internal addrspace(3) global [20 x i8] undef, align 16

define amdgpu_kernel void @lds_1319(i32 %arg0, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) {
  %p0 = getelementptr [4 x i8], ptr addrspace(3) @lds_1319.lds0, i32 %arg0
  %p1 = getelementptr i8, ptr addrspace(3) %p0, i32 -12
  %v2 = load <2 x i16>, ptr addrspace(3) %p1, align 4
  store <2 x i16> <i16 65, i16 65>, ptr addrspace(1) %ptr1, align 4
  %p6 = getelementptr i8, ptr addrspace(3) %p0, i32 -8
  %v7 = load <2 x i16>, ptr addrspace(3) %p6, align 4
  %v8 = sub <2 x i16> %v2, %v7
  store <2 x i16> %v8, ptr addrspace(1) %ptr0, align 4
  ret void
}
