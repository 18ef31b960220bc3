; crash in LLVM 22.1.8: cannot select: %23:sreg_32(s16) = G_LOAD %22:sgpr(p1) :: ("amdgpu-noclobber" load (s16) from %ir.3, align 4, addrspace 1)
; ldsmith check reports/llvm-22/findings/crash-0d61c272.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx1201, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @halves_12659(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr5) {
  %v2 = load i16, ptr addrspace(1) %ptr5, align 4
  store i16 %v2, ptr addrspace(1) %ptr3, align 4
  ret void
}
