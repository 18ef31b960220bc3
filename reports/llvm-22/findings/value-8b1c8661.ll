; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-8b1c8661.ll --mcpu=gfx1201 --mtriple=amdgcn-- -O0 --global-isel
; also fails with -O1, -O2, -O3, gfx900, gfx906, gfx942, gfx1030, gfx1100; proved with SelectionDAG

define amdgpu_kernel void @clamp_3529(ptr addrspace(1) %ptr2, half %arg0) {
  %v6 = call half @llvm.amdgcn.fmed3.f16(half 1.0, half %arg0, half -0.0)
  %v7 = fneg half %v6
  store half %v7, ptr addrspace(1) %ptr2, align 2
  ret void
}

declare half @llvm.amdgcn.fmed3.f16(half, half, half)
