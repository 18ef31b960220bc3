; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-087a7936.ll --mcpu=gfx902 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx900, gfx1030, gfx1100, gfx1201; proved with SelectionDAG, gfx600, gfx700, gfx803, gfx906, gfx942

define amdgpu_kernel void @halves_8387(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, ptr addrspace(3) %ptr5, i16 %arg0, ptr addrspace(3) %ptr0) {
  %v1 = load i8, ptr addrspace(3) %ptr0, align 1
  store i16 %arg0, ptr addrspace(3) %ptr5, align 1
  %v7 = zext i8 %v1 to i16
  %v13 = load <2 x i16>, ptr addrspace(1) %ptr4, align 1
  %v14 = insertelement <2 x i16> %v13, i16 %v7, i32 1
  store <2 x i16> %v14, ptr addrspace(1) %ptr3, align 4
  ret void
}
