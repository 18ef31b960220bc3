; RUN: ldsmith check %s --mcpu=gfx600 --mtriple=amdgcn-- -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @access_347(ptr addrspace(3) %ptr2, <2 x double> %arg0) {
  store <2 x double> %arg0, ptr addrspace(3) %ptr2, align 4
  ret void
}
