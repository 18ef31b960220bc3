; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-11baf276.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; wrong from the pass 'amdgpu-annotate-uniform' on
; also fails with -O0, -O1, -O3; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx1201, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @dot4_15588(ptr addrspace(1) %ptr2, <4 x i16> %arg0, <4 x i16> %arg3) {
  %v3 = mul <4 x i16> %arg3, %arg0
  %v4 = trunc <4 x i16> %v3 to <4 x i8>
  store <4 x i8> %v4, ptr addrspace(1) %ptr2, align 4
  ret void
}
