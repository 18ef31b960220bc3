; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-6b724ca6.ll --mcpu=gfx704 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @clamp_98(ptr addrspace(3) %ptr3, double %arg0, double %arg1) "denormal-fp-math"="preserve-sign,preserve-sign" "amdgpu-ieee"="false" {
  %v8 = call double @llvm.minnum.f64(double %arg0, double %arg1)
  store double %v8, ptr addrspace(3) %ptr3, align 1
  ret void
}

declare double @llvm.minnum.f64(double, double)
