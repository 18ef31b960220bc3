; crash (hang) in LLVM 22.1.8: no result after 3s in pass 'Legalizer'
; ldsmith check reports/llvm-22/findings/hang-c18843c9.ll --mcpu=gfx701 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with SelectionDAG, gfx600

define amdgpu_kernel void @access_4685(ptr addrspace(1) %ptr1, <2 x i24> %arg0) {
  store <2 x i24> %arg0, ptr addrspace(1) %ptr1, align 4
  ret void
}
