; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-7a896b59.ll --mcpu=gfx601 --mtriple=amdgcn-- -O1 --global-isel

define amdgpu_kernel void @clamp_1653(ptr addrspace(1) %ptr1, <3 x float> %arg0) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v6 = fcmp ugt <3 x float> %arg0, <float 0.0, float 0.0, float 0.0>
  %v7 = select <3 x i1> %v6, <3 x float> %arg0, <3 x float> <float 0.0, float 0.0, float 0.0>
  store <3 x float> %v7, ptr addrspace(1) %ptr1, align 4
  ret void
}
