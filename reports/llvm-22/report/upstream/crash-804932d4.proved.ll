; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @access_12595(ptr addrspace(1) %ptr3, <4 x i64> %arg1) {
  %v8 = trunc <4 x i64> %arg1 to <4 x i24>
  store <4 x i24> %v8, ptr addrspace(1) %ptr3, align 2
  ret void
}
