; With true16, RegBankLegalize has no rule for a uniform `trunc` of `i64` to `i16`.
; ldsmith check reports/faults/gisel-true16-trunc-i64-to-i16.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc=target/llvm-24/iree-lld
; no public report found
; id: crash-903beb48
; impact: low

define amdgpu_kernel void @dot4_1468(ptr addrspace(1) %ptr6, i64 %arg1) {
  %v13 = trunc i64 %arg1 to i16
  store i16 %v13, ptr addrspace(1) %ptr6, align 4
  ret void
}
