; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-ecfc5efd.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx600; proved with GlobalISel, gfx942, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803

define amdgpu_kernel void @floats_3920(ptr addrspace(1) %ptr2, i1 %arg0, half %arg1, half %arg2) {
entry:
  %v10 = select i1 %arg0, half %arg1, half %arg2
  store half %v10, ptr addrspace(1) %ptr2, align 4
  ret void
}
