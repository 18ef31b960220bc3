; Instruction selection segfaults on `vector.reduce.add` of a `<4 x i8>` product.
; ldsmith check reports/faults/dot4-v4i8-reduce-segfault.ll --mcpu=gfx1033 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: crash-cdd77ff2
; impact: high

define amdgpu_kernel void @dot4_3(<4 x i8> %arg0, ptr addrspace(1) %ptr5, <4 x i8> %arg1) {
  %v2 = mul <4 x i8> %arg0, %arg1
  %v3 = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v2)
  store i8 %v3, ptr addrspace(1) %ptr5, align 4
  ret void
}

declare i8 @llvm.vector.reduce.add.v4i8(<4 x i8>)
