; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-a6d396aa.ll --mcpu=gfx705 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, GlobalISel, gfx600, gfx700; proved with -O0, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_15111(ptr addrspace(1) %ptr3, <2 x float> %arg0, <2 x float> %arg1) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %v10 = fcmp ugt <2 x float> %arg1, %arg0
  %v11 = select <2 x i1> %v10, <2 x float> %arg1, <2 x float> %arg0
  store <2 x float> %v11, ptr addrspace(1) %ptr3, align 4
  ret void
}
