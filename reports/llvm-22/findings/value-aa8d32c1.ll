; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-aa8d32c1.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2

define amdgpu_kernel void @clamp_343(ptr addrspace(1) %ptr7, half %arg0, half %arg1) {
  %v5 = fmul half %arg1, %arg1
  %v7 = fsub half %v5, %arg0
  store half %v7, ptr addrspace(1) %ptr7, align 4
  ret void
}
