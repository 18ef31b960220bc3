; Splitting a misaligned store of `float` makes a `COPY` from `f32` to `i32`, whose types must match.
; ldsmith check reports/faults/gisel-misaligned-float-store-copy.ll --mcpu=gfx942 --mtriple=amdgcn-- -O2 --global-isel -verify-machineinstrs --llc=target/llvm-24/iree-lld
; no public report found
; id: crash-86c5c802
; impact: low

define amdgpu_kernel void @buffer_6225(ptr addrspace(1) %ptr0, float %arg1) {
  store float %arg1, ptr addrspace(1) %ptr0, align 1
  ret void
}
