; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @access_1493(<3 x i48> %arg2, ptr addrspace(1) %ptr0) {
  %v8 = zext <3 x i48> %arg2 to <3 x i64>
  store <3 x i64> %v8, ptr addrspace(1) %ptr0, align 4
  ret void
}
