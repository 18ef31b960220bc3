; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-a34fb195.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx1030, gfx900; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx906, gfx803, gfx700, gfx600

define amdgpu_kernel void @halves_7856(ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr7, ptr addrspace(1) %ptr8, i16 %arg0, ptr addrspace(1) %ptr9) {
  %v9 = load i16, ptr addrspace(1) %ptr9, align 2
  store i16 %arg0, ptr addrspace(1) %ptr8, align 2
  %v17 = load <2 x i16>, ptr addrspace(1) %ptr7, align 1
  %v18 = insertelement <2 x i16> %v17, i16 %v9, i32 1
  store <2 x i16> %v18, ptr addrspace(1) %ptr6, align 4
  ret void
}
