; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @real_5282(i8 %arg0, ptr addrspace(1) %ptr4) {
entry:
  %conv = zext i8 %arg0 to i32
  %sub = add i32 %conv, -8
  %m1.v0 = call i32 @llvm.amdgcn.ubfe.i32(i32 %sub, i32 0, i32 24)
  store i32 %m1.v0, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.ubfe.i32(i32, i32, i32)
