; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @carries_21342(i32 %arg4, i32 %arg1, i32 %arg6, i32 %arg7, ptr addrspace(1) %ptr0) {
entry:
  %v8 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %arg4, i32 %arg1)
  %v9 = extractvalue { i32, i1 } %v8, 1
  %v12 = zext i1 %v9 to i32
  %v13 = add i32 %arg6, %arg7
  %v14 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v13, i32 %v12)
  %v15 = extractvalue { i32, i1 } %v14, 1
  store i1 %v15, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
