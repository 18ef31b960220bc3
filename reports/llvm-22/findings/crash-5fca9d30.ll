; crash in LLVM 22.1.8: illegal VGPR to SGPR copy
; ldsmith check reports/llvm-22/findings/crash-5fca9d30.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with GlobalISel

define amdgpu_kernel void @access_1360(ptr addrspace(1) %ptr1, ptr addrspace(6) %ptr2) {
  %v3 = load float, ptr addrspace(6) %ptr2, align 2
  store float %v3, ptr addrspace(1) %ptr1, align 4
  ret void
}
