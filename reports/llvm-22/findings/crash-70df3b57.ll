; crash in LLVM 22.1.8: segmentation fault in pass 'AMDGPU DAG->DAG Pattern Instruction Selection'
; ldsmith check reports/llvm-22/findings/crash-70df3b57.ll --mcpu=gfx1033 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @dot4_3(<4 x i8> %arg0, ptr addrspace(1) %ptr5, <4 x i8> %arg1) {
  %v2 = mul <4 x i8> %arg0, %arg1
  %v3 = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v2)
  store i8 %v3, ptr addrspace(1) %ptr5, align 4
  ret void
}

declare i8 @llvm.vector.reduce.add.v4i8(<4 x i8>)
