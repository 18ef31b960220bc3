; crash in LLVM 22.1.8: Broken function found: trunc source and destination must both be a vector or neither: %4 = trunc i32 %3 to <1 x i4>
; ldsmith check reports/llvm-22/findings/crash-1bfc2b55.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O1, -O3, SelectionDAG, gfx600, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100; proved with -O0, gfx1201

define amdgpu_kernel void @access_8232(ptr addrspace(6) align 16 %ptr0, ptr addrspace(1) %ptr2) {
  %p0 = getelementptr i8, ptr addrspace(6) %ptr0, i32 2
  %v1 = load <1 x i4>, ptr addrspace(6) %p0, align 2
  %v2 = zext <1 x i4> %v1 to <1 x i8>
  store <1 x i8> %v2, ptr addrspace(1) %ptr2, align 1
  ret void
}
