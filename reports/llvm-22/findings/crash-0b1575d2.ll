; crash in LLVM 22.1.8: cannot select: G_STORE %19:vgpr(s64), %20:vgpr(p3) :: (store (s64) into %ir.ptr0, align 4, addrspace 3)
; ldsmith check reports/llvm-22/findings/crash-0b1575d2.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx600; proved with SelectionDAG, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @access_942(ptr addrspace(3) %ptr0, i64 %arg1) {
  store i64 %arg1, ptr addrspace(3) %ptr0, align 4
  ret void
}
