; crash in LLVM 22.1.8: cannot select: %19:vreg_64(s64) = G_LOAD %20:vgpr(p3) :: (load (s64) from %ir.ptr1, align 4, addrspace 3)
; ldsmith check reports/llvm-22/findings/crash-7dcbabb3.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx600; proved with SelectionDAG, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @lds_1118(ptr addrspace(1) %ptr0, ptr addrspace(3) %ptr1) {
  %v4 = load i64, ptr addrspace(3) %ptr1, align 4
  store i64 %v4, ptr addrspace(1) %ptr0, align 4
  ret void
}
