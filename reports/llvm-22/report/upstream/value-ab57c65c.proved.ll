; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @buffer_21683(<4 x i32> %arg0, ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr6) {
  %v1 = call i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32> %arg0, i32 17, i32 0, i32 0)
  store <4 x i32> %arg0, ptr addrspace(1) %ptr6, align 4
  %v6 = sext i8 %v1 to i32
  store i32 %v6, ptr addrspace(1) %ptr5, align 4
  ret void
}

declare i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32>, i32, i32, i32)
