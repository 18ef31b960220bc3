; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-15680441.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906; proved with gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @floats_586(float %arg0, ptr addrspace(1) %ptr0) {
entry:
  %v4 = fmul float %arg0, 0.5
  %v5 = fptrunc float %v4 to half
  store half %v5, ptr addrspace(1) %ptr0, align 4
  ret void
}
