; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-2c49a78e.ll --mcpu=gfx600 --mtriple=amdgcn-- -O2 --global-isel
; also fails with -O0, -O1, -O3, SelectionDAG, gfx700, gfx1201; proved with gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100

define amdgpu_kernel void @clamp_9947(ptr addrspace(1) %ptr2, <2 x float> %arg0) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v2 = fneg <2 x float> %arg0
  %v5 = fcmp ugt <2 x float> %v2, <float 0.0, float 0.0>
  %v6 = select <2 x i1> %v5, <2 x float> %v2, <2 x float> <float 0.0, float 0.0>
  store <2 x float> %v6, ptr addrspace(1) %ptr2, align 4
  ret void
}
