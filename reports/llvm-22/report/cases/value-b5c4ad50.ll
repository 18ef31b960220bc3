; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-b5c4ad50.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx600; proved with GlobalISel, gfx942, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803

define amdgpu_kernel void @floats_13892(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, half %arg0, ptr addrspace(1) %ptr5) {
entry:
  %v3 = load half, ptr addrspace(1) %ptr5, align 16
  %v5 = fadd half %v3, %arg0
  %v6 = fcmp ule half %v5, 0.5
  store i1 %v6, ptr addrspace(1) %ptr4, align 4
  ret void
}
