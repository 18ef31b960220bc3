; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-b9afdc01.ll --mcpu=gfx1012 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, GlobalISel, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with -O0

define amdgpu_kernel void @access_2870(ptr addrspace(1) %ptr0) {
  store <4 x i40> <i40 274877906944, i40 274877906944, i40 274877906944, i40 274877906944>, ptr addrspace(1) %ptr0, align 2
  ret void
}
