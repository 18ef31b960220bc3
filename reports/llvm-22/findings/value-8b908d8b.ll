; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-8b908d8b.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900; proved with SelectionDAG, gfx803, gfx700, gfx600

define amdgpu_kernel void @lds_14739(ptr addrspace(1) %ptr0, <2 x i32> %arg1) {
  %v11 = sext <2 x i32> %arg1 to <2 x i64>
  %v12 = trunc <2 x i64> %v11 to <2 x i16>
  %v13 = shufflevector <2 x i16> %v12, <2 x i16> %v12, <2 x i32> <i32 1, i32 0>
  store <2 x i16> %v13, ptr addrspace(1) %ptr0, align 4
  ret void
}
