; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-b4b80f70.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3; proved with GlobalISel, gfx942, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @logic_22614(i16 %arg2, i16 %arg3, i16 %arg1, ptr addrspace(1) %ptr0) {
entry:
  %v3 = xor i16 %arg2, %arg3
  %v7 = and i16 %arg1, %v3
  %v8 = xor i16 %arg3, %v7
  %v9 = and i16 %v8, %v7
  store i16 %v9, ptr addrspace(1) %ptr0, align 4
  ret void
}
