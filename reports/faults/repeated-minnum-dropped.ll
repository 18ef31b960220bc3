; `minnum(minnum(minnum(y, x), 1.0), x)` loses its last `x`, so a signalling NaN in `y` gives 1.0 where a smaller `x` is due.
; ldsmith check reports/faults/repeated-minnum-dropped.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc=target/llvm-24/iree-lld
; no public report found
; id: value-15e0caef
; impact: medium

define amdgpu_kernel void @small_16307(ptr addrspace(1) %ptr3, half %arg0, half %arg1) {
  %v63 = call half @llvm.minnum.f16(half %arg1, half %arg0)
  %v64 = call half @llvm.minnum.f16(half %v63, half 1.0)
  %v65 = call half @llvm.minnum.f16(half %v64, half %arg0)
  store half %v65, ptr addrspace(1) %ptr3, align 16
  ret void
}

declare half @llvm.minnum.f16(half, half)
