; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @carries_14078(i32 %arg2, i32 %arg1, ptr addrspace(1) %ptr0) {
entry:
  %v7 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %arg1, i32 %arg1)
  %v8 = extractvalue { i32, i1 } %v7, 1
  %v10 = zext i1 %v8 to i32
  %v11 = add i32 %arg2, %arg1
  %v12 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v11, i32 %v10)
  %v13 = extractvalue { i32, i1 } %v12, 1
  store i1 %v13, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
