; crash in LLVM 22.1.8: unable to legalize instruction: %106:_(s40) = G_MERGE_VALUES %97:_(s32)
; ldsmith check reports/llvm-22/findings/crash-33c11cdc.ll --mcpu=gfx703 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with SelectionDAG

define amdgpu_kernel void @branch_12663(<4 x i40> %arg0, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr4) {
head:
  %v8 = load <4 x i40>, ptr addrspace(1) %ptr4, align 32
  %v9 = and <4 x i40> %arg0, %v8
  store <4 x i40> %v9, ptr addrspace(1) %ptr0, align 4
  ret void
}
