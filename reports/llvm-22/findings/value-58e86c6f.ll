; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-58e86c6f.ll --mcpu=gfx701 --mtriple=amdgcn-- -O2
; also fails with -O0, -O1, -O3, gfx600, gfx700; proved with GlobalISel, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_6960(ptr addrspace(1) %ptr2, half %arg0) {
  %v3 = fmul half %arg0, %arg0
  %v6 = fadd half %v3, %arg0
  store half %v6, ptr addrspace(1) %ptr2, align 2
  ret void
}
