; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-58e86c6f.ll --mcpu=gfx701 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx600, gfx700; proved with GlobalISel, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_10291(ptr addrspace(1) %ptr2, half %arg0) {
  %v3 = fmul half %arg0, 3.0
  %v5 = fmul half %v3, 0.5
  store half %v5, ptr addrspace(1) %ptr2, align 2
  ret void
}
