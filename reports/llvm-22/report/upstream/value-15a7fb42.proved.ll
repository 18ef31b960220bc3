; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @chains_12128(ptr addrspace(1) %ptr2, i32 %arg0) "amdgpu-flat-work-group-size"="1,64" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v40 = shl i32 %v0, 3
  %v41 = add i32 %v40, %arg0
  %v42 = shl i32 %v41, 3
  %v43 = add i32 %v42, %arg0
  %v44 = shl i32 %v43, 3
  %v45 = add i32 %v44, %arg0
  %v46 = shl i32 %v45, 3
  %v47 = add i32 %v46, %arg0
  %v48 = shl i32 %v47, 3
  %v51 = add i32 %v48, %arg0
  store i32 %v51, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
