; A 16-bit `ashr` by 8 becomes an SDWA operand that extends the sign to 32 bits, where the upper half should be zero.
; ldsmith check reports/faults/sdwa-sext-of-16-bit-shift.ll --mcpu=gfx906 --mtriple=amdgcn-- -O3 --global-isel
; public report: https://github.com/llvm/llvm-project/pull/198491
; id: value-e8053cea
; impact: low

define amdgpu_kernel void @bytes_988(ptr addrspace(1) %ptr1, i32 %arg0, ptr addrspace(1) %ptr2) {
  %v3 = load <2 x i8>, ptr addrspace(1) %ptr2, align 2
  %v4 = extractelement <2 x i8> %v3, i32 0
  %v6 = zext i8 %v4 to i32
  %v8 = or i32 %arg0, %v6
  %v10 = trunc i32 %v8 to i16
  %v11 = ashr i16 %v10, 8
  %v12 = sext i16 %v11 to i32
  %v13 = trunc i32 %v12 to i16
  %v14 = uitofp i16 %v13 to float
  store float %v14, ptr addrspace(1) %ptr1, align 4
  ret void
}
