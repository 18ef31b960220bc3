; An `fma` of `half` is done in `float` and rounded twice.
; ldsmith check reports/faults/half-fma-rounds-twice.ll --mcpu=gfx602 --mtriple=amdgcn-- -O2
; public report: https://github.com/llvm/llvm-project/issues/98389
; id: value-8727b88b
; impact: low

define amdgpu_kernel void @clamp_882(ptr addrspace(1) %ptr5, <2 x half> %arg0, <2 x half> %arg1, ptr addrspace(1) %ptr6) {
  %v4 = load <2 x half>, ptr addrspace(1) %ptr6, align 4
  %v9 = call <2 x half> @llvm.fma.v2f16(<2 x half> %arg0, <2 x half> %arg1, <2 x half> %v4)
  store <2 x half> %v9, ptr addrspace(1) %ptr5, align 4
  ret void
}

declare <2 x half> @llvm.fma.v2f16(<2 x half>, <2 x half>, <2 x half>)
