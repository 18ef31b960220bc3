; crash in LLVM 22.1.8: unable to legalize instruction: %19:_(<4 x s65>) = G_LOAD %18:_(p4) :: (dereferenceable invariant load (<4 x s65>) from %ir.arg0.kernarg.offset, align 16, addrspace 4)
; ldsmith check reports/llvm-22/findings/crash-32a4884d.ll --mcpu=gfx805 --mtriple=amdgcn-amd-amdhsa -O3 --global-isel
; also fails with -O0, -O1, -O2, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with SelectionDAG

define amdgpu_kernel void @access_541(ptr addrspace(1) %ptr2, <3 x i65> %arg0) {
  %v14 = trunc <3 x i65> %arg0 to <3 x i32>
  store <3 x i32> %v14, ptr addrspace(1) %ptr2, align 1
  ret void
}
