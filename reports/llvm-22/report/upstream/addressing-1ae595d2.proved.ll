; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @indices_148(ptr noalias %ptr2, i32 %arg3, <4 x i32> %arg0, <4 x i32> %arg1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v3 = add i32 %v0, %arg3
  %v4 = and i32 %v3, 2147483647
  %v7 = xor i32 %v4, 1
  %p8 = getelementptr <4 x i32>, ptr %ptr2, i32 %v7
  store <4 x i32> %arg1, ptr %p8, align 16
  %v11 = add i32 %v4, 64
  %p12 = getelementptr inbounds <4 x i32>, ptr %ptr2, i32 %v11
  store <4 x i32> %arg0, ptr %p12, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
