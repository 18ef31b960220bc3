; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-11baf276.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; wrong from the pass 'amdgpu-annotate-uniform' on
; also fails with -O0, -O1, -O3; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx1201, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @graph_2373(<2 x i16> %arg3, <2 x i16> %arg1, ptr addrspace(1) %ptr1) {
entry:
  %v9 = add <2 x i16> %arg3, %arg1
  %v10 = trunc <2 x i16> %v9 to <2 x i8>
  store <2 x i8> %v10, ptr addrspace(1) %ptr1, align 4
  ret void
}
