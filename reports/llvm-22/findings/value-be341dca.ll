; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-be341dca.ll --mcpu=gfx703 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx600, gfx700; proved with GlobalISel, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_5701(ptr addrspace(1) %ptr4, half %arg0, i1 %arg1) {
  %v13 = select i1 %arg1, half %arg0, half -0.0
  store half %v13, ptr addrspace(1) %ptr4, align 4
  ret void
}
