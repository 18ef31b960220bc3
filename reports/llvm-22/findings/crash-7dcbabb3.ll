; crash in LLVM 22.1.8: cannot select: %23:sreg_32(s16) = G_LOAD %19:sgpr(p1) :: ("amdgpu-noclobber" load (s16) from %ir.2, align 16, addrspace 1)
; ldsmith check reports/llvm-22/findings/crash-7dcbabb3.ll --mcpu=gfx1102 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx1100; proved with SelectionDAG, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1201

define amdgpu_kernel void @halves_831(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr7) {
  %v7 = load i16, ptr addrspace(1) %ptr0, align 16
  store i16 %v7, ptr addrspace(1) %ptr7, align 4
  ret void
}
