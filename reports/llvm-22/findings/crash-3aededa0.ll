; crash in LLVM 22.1.8: cannot select: %36:sreg_32(s32) = G_MERGE_VALUES %34:sgpr(s16), %47:sgpr(s16)
; ldsmith check reports/llvm-22/findings/crash-3aededa0.ll --mcpu=gfx1152 --mtriple=amdgcn-- -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx1100; proved with SelectionDAG, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1201

define amdgpu_kernel void @access_1017(ptr addrspace(1) %ptr0, <3 x i8> %arg1) {
  store <3 x i8> %arg1, ptr addrspace(1) %ptr0, align 2
  ret void
}
