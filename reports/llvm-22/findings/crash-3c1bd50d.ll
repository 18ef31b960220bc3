; crash in LLVM 22.1.8: unable to legalize instruction: %12:_(s16) = G_CONSTANT_FOLD_BARRIER %11:_
; ldsmith check reports/llvm-22/findings/crash-3c1bd50d.ll --mcpu=gfx1153 --mtriple=amdgcn-amd-amdhsa -O1 --global-isel
; also fails with -O0, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with -O2, -O3, SelectionDAG

define amdgpu_kernel void @halves_8719(ptr addrspace(1) %ptr3) {
  %v7 = bitcast i16 255 to half
  store half %v7, ptr addrspace(1) %ptr3, align 4
  ret void
}
