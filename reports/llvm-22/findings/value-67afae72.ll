; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-67afae72.ll --mcpu=gfx1200 --mtriple=amdgcn-- -O2

define amdgpu_kernel void @clamp_217(ptr addrspace(1) %ptr1, half %arg0, half %arg2) {
  %v5 = call half @llvm.amdgcn.fmed3.f16(half %arg0, half %arg2, half 1.0)
  %v6 = fneg half %v5
  store half %v6, ptr addrspace(1) %ptr1, align 1
  ret void
}

declare half @llvm.amdgcn.fmed3.f16(half, half, half)
