; crash in LLVM 22.1.8: cannot select: %49:sreg_32(s32) = G_MERGE_VALUES %47:sgpr(s16), %55:sgpr(s16)
; ldsmith check reports/llvm-22/findings/crash-3aededa0.ll --mcpu=gfx1102 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O3, gfx600, gfx1100; proved with -O0, -O1, SelectionDAG, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1201

define amdgpu_kernel void @access_783(ptr addrspace(1) %ptr4, i8 %arg1, <1 x i8> %arg4, <1 x i8> %arg0) {
  %p19 = load ptr, ptr addrspace(1) %ptr4, align 8
  store <1 x i8> %arg4, ptr %p19, align 4
  %p20 = getelementptr i8, ptr %p19, i64 1
  store <1 x i8> %arg0, ptr %p20, align 1
  %p21 = getelementptr i8, ptr %p19, i64 2
  store i8 %arg1, ptr %p21, align 2
  ret void
}
