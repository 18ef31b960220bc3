; The `fabs` of `maxnum(0.0 - x, 0.0)` is dropped, but for a signalling NaN the maximum is a NaN with its sign set.
; ldsmith check reports/faults/fabs-of-maxnum-dropped.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-374c7f92
; impact: medium

define amdgpu_kernel void @small_16796(ptr addrspace(1) %ptr2, half %arg0) {
  %v9 = fsub half 0.0, %arg0
  %v10 = call half @llvm.maxnum.f16(half %v9, half 0.0)
  %v11 = call half @llvm.fabs.f16(half %v10)
  store half %v11, ptr addrspace(1) %ptr2, align 16
  ret void
}

declare half @llvm.fabs.f16(half)
declare half @llvm.maxnum.f16(half, half)
