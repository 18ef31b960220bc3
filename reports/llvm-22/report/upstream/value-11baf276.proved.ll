; RUN: ldsmith check %s --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @dot4_15588(ptr addrspace(1) %ptr2, <4 x i16> %arg0, <4 x i16> %arg3) {
  %v3 = mul <4 x i16> %arg3, %arg0
  %v4 = trunc <4 x i16> %v3 to <4 x i8>
  store <4 x i8> %v4, ptr addrspace(1) %ptr2, align 4
  ret void
}
