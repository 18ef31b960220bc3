; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-1ef4e143.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx600; proved with GlobalISel, gfx942, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803

define amdgpu_kernel void @floats_1273(ptr addrspace(1) %ptr2, half %arg0, half %arg1, half %arg2) {
entry:
  %v10 = fsub half %arg2, %arg1
  %v14 = fmul half %v10, %arg0
  store half %v14, ptr addrspace(1) %ptr2, align 2
  ret void
}
