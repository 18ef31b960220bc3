; miscompile (addressing) in LLVM 22.1.8: the address is not a multiple of 16
; ldsmith check reports/llvm-22/findings/addressing-955c9b66.ll --mcpu=gfx1012 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3; proved with SelectionDAG, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @access_7022(ptr addrspace(1) %ptr3, <6 x i64> %arg1) {
  %p10 = load ptr, ptr addrspace(1) %ptr3, align 8
  %p11 = getelementptr i8, ptr %p10, i64 3
  store <6 x i64> %arg1, ptr %p11, align 1
  ret void
}
