; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-916564fd.ll --mcpu=gfx805 --mtriple=amdgcn-- -O2

define amdgpu_kernel void @clamp_2741(ptr addrspace(1) %ptr1, <2 x half> %arg0) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %v2 = call <2 x half> @llvm.maxnum.v2f16(<2 x half> %arg0, <2 x half> <half 0.0, half 0.0>)
  %v3 = call <2 x half> @llvm.minnum.v2f16(<2 x half> %v2, <2 x half> <half 1.0, half 1.0>)
  store <2 x half> %v3, ptr addrspace(1) %ptr1, align 4
  ret void
}

declare <2 x half> @llvm.maxnum.v2f16(<2 x half>, <2 x half>)
declare <2 x half> @llvm.minnum.v2f16(<2 x half>, <2 x half>)
