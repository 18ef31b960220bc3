; A dot product is formed through an `and`, `xor`, `sub`, `ashr` or `umin` as if it were an `add`.
; ldsmith check reports/faults/dot4-through-non-add.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/198412
; id: value-2d60566c
; impact: high

define amdgpu_kernel void @dot4_3267(ptr addrspace(1) %ptr3, i8 %arg0, i8 %arg1, i8 %arg2, i8 %arg3, i8 %arg4) {
  %v7 = mul i8 %arg3, %arg4
  %v12 = mul i8 %arg1, %arg2
  %v14 = and i8 %v12, %arg0
  %v15 = add i8 %v7, %v14
  store i8 %v15, ptr addrspace(1) %ptr3, align 4
  ret void
}
