; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-a3cfcdc0.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @clamp_1970(ptr addrspace(1) %ptr2, i1 %arg0, half %arg1) {
  %v4 = select i1 %arg0, half %arg1, half 1.0
  store half %v4, ptr addrspace(1) %ptr2, align 4
  ret void
}
