; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @branch_13275(ptr addrspace(1) %ptr5, i128 %arg0, <4 x i128> %arg1) {
head:
  %v11 = insertelement <4 x i128> %arg1, i128 %arg0, i32 3
  store <4 x i128> %v11, ptr addrspace(1) %ptr5, align 16
  ret void
}
