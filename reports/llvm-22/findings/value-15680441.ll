; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-15680441.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906; proved with gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @floats_2957(ptr addrspace(1) %ptr2, float %arg0) {
entry:
  %v14 = fmul float %arg0, 4.0
  %v15 = fptrunc float %v14 to half
  store half %v15, ptr addrspace(1) %ptr2, align 2
  ret void
}
