; miscompile (addressing) in LLVM 22.1.8: the address is not a multiple of 2
; ldsmith check reports/llvm-22/findings/addressing-e541ba05.ll --mcpu=gfx902 --mtriple=amdgcn-- -O2
; also fails with -O0, -O1, -O3, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with GlobalISel, gfx600, gfx700

define amdgpu_kernel void @dot4_2(ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr6) {
  %v9 = load <3 x i8>, ptr addrspace(1) %ptr5, align 1
  store <3 x i8> %v9, ptr addrspace(1) %ptr6, align 4
  ret void
}
