; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-4dc9c37c.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2

define amdgpu_kernel void @clamp_4289(ptr addrspace(1) %ptr4, half %arg1, half %arg2, half %arg3) {
  %v4 = fadd half %arg3, %arg2
  %v10 = fadd half %v4, %arg1
  store half %v10, ptr addrspace(1) %ptr4, align 4
  ret void
}
