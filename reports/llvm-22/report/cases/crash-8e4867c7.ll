; crash in LLVM 22.1.8: cannot select: G_STORE %25:vgpr(s64), %26:vgpr(p3) :: (store (s64) into %ir.ptr2 + 8, align 4, addrspace 3)
; ldsmith check cases/crash-8e4867c7.ll --mcpu=gfx600 --mtriple=amdgcn-- -O2 --global-isel
; also fails with -O0, -O1, -O3; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700

define amdgpu_kernel void @access_347(ptr addrspace(3) %ptr2, <2 x double> %arg0) {
  store <2 x double> %arg0, ptr addrspace(3) %ptr2, align 4
  ret void
}
