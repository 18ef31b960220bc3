; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-a0605416.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2

define amdgpu_kernel void @clamp_4337(ptr addrspace(1) %ptr0, <2 x half> %arg1, <2 x half> %arg2, <2 x half> %arg3) {
  %v8 = call <2 x half> @llvm.fma.v2f16(<2 x half> %arg3, <2 x half> %arg2, <2 x half> %arg3)
  %v15 = fmul <2 x half> %v8, %arg1
  store <2 x half> %v15, ptr addrspace(1) %ptr0, align 2
  ret void
}

declare <2 x half> @llvm.fma.v2f16(<2 x half>, <2 x half>, <2 x half>)
