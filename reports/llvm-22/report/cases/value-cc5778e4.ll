; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-cc5778e4.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx1030, gfx906; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx1201, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @floats_9326(ptr addrspace(1) %ptr2, <2 x float> %arg0) {
entry:
  %v11 = fmul <2 x float> %arg0, <float 2.0, float 2.0>
  %v12 = fptrunc <2 x float> %v11 to <2 x half>
  store <2 x half> %v12, ptr addrspace(1) %ptr2, align 16
  ret void
}
