; crash in LLVM 22.1.8: unable to legalize instruction: G_STORE %20:_(<3 x s26>), %16:_(p1) :: (store (<3 x s26>) into %ir.ptr2.load, align 1, addrspace 1)
; ldsmith check reports/llvm-22/findings/crash-354f895a.ll --mcpu=gfx805 --mtriple=amdgcn-amd-amdhsa -O3 --global-isel
; also fails with -O0, -O1, -O2, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with SelectionDAG

define amdgpu_kernel void @access_557(ptr addrspace(1) %ptr2, <3 x i26> %arg0) {
  store <3 x i26> %arg0, ptr addrspace(1) %ptr2, align 1
  ret void
}
