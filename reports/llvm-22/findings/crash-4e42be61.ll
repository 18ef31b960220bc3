; crash in LLVM 22.1.8: unable to legalize instruction: %16:_(s65) = G_SEXTLOAD %14:_(p4) :: (dereferenceable invariant load (s64) from %ir.arg1.kernarg.offset, align 16, addrspace 4)
; ldsmith check reports/llvm-22/findings/crash-4e42be61.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700; proved with SelectionDAG

define amdgpu_kernel void @access_15717(ptr addrspace(1) %ptr3, i8 %arg0, i64 %arg1) {
  %v10 = sext i64 %arg1 to i65
  store i65 %v10, ptr addrspace(1) %ptr3, align 1
  ret void
}
