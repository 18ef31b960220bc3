; The DAG combiner does not finish on an `xor` of two extensions of one `<1 x i8>`.
; ldsmith check reports/faults/v1i8-isel-hang.ll --mcpu=gfx906 --mtriple=amdgcn-- -O2
; no public report found
; id: hang-e45348e4
; impact: medium

define amdgpu_kernel void @f(ptr addrspace(1) %out, <8 x i8> %arg0) {
  %v0 = shufflevector <8 x i8> %arg0, <8 x i8> %arg0, <2 x i32> <i32 7, i32 7>
  %v1 = shufflevector <2 x i8> %v0, <2 x i8> %v0, <1 x i32> <i32 0>
  %v2 = zext <1 x i8> %v1 to <1 x i32>
  %v3 = trunc <1 x i32> %v2 to <1 x i16>
  %v4 = sext <1 x i8> %v1 to <1 x i16>
  %v5 = xor <1 x i16> %v3, %v4
  %v6 = zext <1 x i16> %v5 to <1 x i32>
  store <1 x i32> %v6, ptr addrspace(1) %out, align 4
  ret void
}
