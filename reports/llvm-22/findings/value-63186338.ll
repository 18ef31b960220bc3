; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-63186338.ll --mcpu=gfx704 --mtriple=amdgcn-- -O1 --global-isel
; also fails with -O0, -O2, -O3, gfx600, gfx700; proved with SelectionDAG, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_712(ptr addrspace(1) %ptr1, float %arg0) {
  %v10 = fcmp ogt float %arg0, 0.0
  %v11 = select i1 %v10, float %arg0, float 0.0
  store float %v11, ptr addrspace(1) %ptr1, align 4
  ret void
}
