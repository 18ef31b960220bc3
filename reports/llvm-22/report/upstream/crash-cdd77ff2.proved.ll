; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @dot4_489(<4 x i8> %arg3, ptr addrspace(1) %ptr0, <4 x i8> %arg1) {
  %v25 = mul <4 x i8> %arg3, %arg1
  %v26 = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v25)
  store i8 %v26, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i8 @llvm.vector.reduce.add.v4i8(<4 x i8>)
