; A volatile load of a byte is made twice when it is the lower element of a vector that is also used as an `i32`.
; ldsmith check reports/faults/d16-volatile-load-twice.ll --mcpu=gfx1150 --mtriple=amdgcn-- -O3
; no public report found
; id: volatile-a1444028
; impact: medium

define amdgpu_kernel void @f(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v3 = load volatile i8, ptr addrspace(1) %ptr4, align 2
  %v4 = zext i8 %v3 to i16
  %v7 = bitcast i16 %v4 to half
  %v8 = insertelement <2 x half> <half 3.0, half 3.0>, half %v7, i32 0
  %v11 = bitcast <2 x half> %v8 to <2 x i16>
  %v12 = bitcast <2 x i16> %v11 to i32
  store i32 %v12, ptr addrspace(1) %ptr3, align 4
  store <2 x i16> %v11, ptr addrspace(1) %ptr0, align 4
  ret void
}
