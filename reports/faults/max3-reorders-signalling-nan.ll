; `maxnum(x, maxnum(y, z))` becomes a `v_max3` that takes `x` and `y` first, so a signalling NaN in `y` drops `x`.
; ldsmith check reports/faults/max3-reorders-signalling-nan.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-99f80a66
; impact: medium

define amdgpu_kernel void @f(ptr addrspace(1) %ptr1, half %arg0, half %arg2, half %arg3) {
  %v6 = call half @llvm.maxnum.f16(half %arg3, half %arg2)
  %v11 = call half @llvm.maxnum.f16(half %arg0, half %v6)
  store half %v11, ptr addrspace(1) %ptr1, align 4
  ret void
}

declare half @llvm.maxnum.f16(half, half)
