; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @i1_3194(ptr addrspace(1) %ptr0, <2 x i32> %arg1) {
  %v3 = trunc <2 x i32> %arg1 to <2 x i1>
  store <2 x i1> %v3, ptr addrspace(1) %ptr0, align 1
  ret void
}
