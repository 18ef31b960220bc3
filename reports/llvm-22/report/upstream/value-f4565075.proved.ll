; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @graph_16903(<2 x i32> %arg2, <2 x i32> %arg0, <2 x i32> %arg1, ptr addrspace(1) %ptr1) {
entry:
  %v6 = call { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow.v2i32(<2 x i32> %arg2, <2 x i32> %arg0)
  %v7 = extractvalue { <2 x i32>, <2 x i1> } %v6, 1
  %v9 = add <2 x i32> %arg1, <i32 -1720492240, i32 -1720492240>
  %v13 = zext <2 x i1> %v7 to <2 x i32>
  %v14 = call { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow.v2i32(<2 x i32> %v9, <2 x i32> %v13)
  %v15 = extractvalue { <2 x i32>, <2 x i1> } %v14, 1
  store <2 x i1> %v15, ptr addrspace(1) %ptr1, align 4
  ret void
}

declare { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow.v2i32(<2 x i32>, <2 x i32>)
