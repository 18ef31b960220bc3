; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-046484b3.ll --mcpu=gfx1151 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; wrong from the pass 'amdgpu-annotate-uniform' on
; also fails with -O0, -O1, -O3, gfx1100; proved with SelectionDAG, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1201

define amdgpu_kernel void @halves_7288(ptr addrspace(1) %ptr4, i16 %arg1, <2 x i16> %arg2) {
  %v9 = insertelement <2 x i16> %arg2, i16 %arg1, i32 1
  %v10 = zext <2 x i16> %v9 to <2 x i64>
  store <2 x i64> %v10, ptr addrspace(1) %ptr4, align 1
  ret void
}
