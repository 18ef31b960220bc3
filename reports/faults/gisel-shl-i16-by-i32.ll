; A 16-bit `G_SHL` by a 32-bit count cannot be selected after a truncated `fshr` of `i64`.
; ldsmith check reports/faults/gisel-shl-i16-by-i32.ll --mcpu=gfx1010 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: crash-1ae6e8ce
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %ptr3, i64 %arg1) {
  %v2 = lshr i64 %arg1, 48
  %v10 = call i64 @llvm.ssub.sat.i64(i64 %v2, i64 %arg1)
  %v11 = call i64 @llvm.fshr.i64(i64 %v10, i64 %v2, i64 60)
  %v12 = trunc i64 %v11 to i16
  %v13 = ashr i16 %v12, 8
  store i16 %v13, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare i64 @llvm.fshr.i64(i64, i64, i64)
declare i64 @llvm.ssub.sat.i64(i64, i64)
