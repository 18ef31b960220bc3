; miscompile (volatile) in LLVM 22.1.8: a volatile access is made more often than in the IR
; ldsmith check reports/llvm-22/findings/volatile-e1b2547f.ll --mcpu=gfx904 --mtriple=amdgcn-- -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx900, gfx1030, gfx1100; proved with SelectionDAG, gfx600, gfx700, gfx803, gfx906, gfx942, gfx1201

define amdgpu_kernel void @halves_3111(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr5) {
  %v4 = load volatile i8, ptr addrspace(1) %ptr5, align 2
  %v5 = zext i8 %v4 to i16
  %v9 = load <2 x i16>, ptr addrspace(1) %ptr4, align 1
  %v10 = insertelement <2 x i16> %v9, i16 %v5, i32 0
  store <2 x i16> %v10, ptr addrspace(1) %ptr3, align 4
  ret void
}
