; miscompile (volatile) in LLVM 22.1.8: a volatile access is made more often than in the IR
; ldsmith check reports/llvm-22/findings/volatile-94612141.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx1100, gfx1030, gfx900; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx906, gfx803, gfx700, gfx600

define amdgpu_kernel void @halves_15726(ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr7, ptr addrspace(1) %ptr0) {
  %v3 = load volatile i16, ptr addrspace(1) %ptr7, align 1
  %v8 = load <2 x half>, ptr addrspace(1) %ptr6, align 1
  %v9 = bitcast i16 %v3 to half
  %v10 = insertelement <2 x half> %v8, half %v9, i32 1
  store <2 x half> %v10, ptr addrspace(1) %ptr0, align 4
  ret void
}
