; miscompile (volatile) in LLVM 22.1.8: a volatile access is made more often than in the IR
; ldsmith check reports/llvm-22/findings/volatile-94612141.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx1100, gfx1030, gfx900; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx906, gfx803, gfx700, gfx600

define amdgpu_kernel void @halves_6163(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v3 = load <2 x i16>, ptr addrspace(1) %ptr4, align 1
  %v7 = load volatile i16, ptr addrspace(1) %ptr3, align 2
  %v8 = insertelement <2 x i16> %v3, i16 %v7, i32 0
  store <2 x i16> %v8, ptr addrspace(1) %ptr1, align 4
  ret void
}
