; RUN: ldsmith check %s --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @halves_15726(ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr7, ptr addrspace(1) %ptr0) {
  %v3 = load volatile i16, ptr addrspace(1) %ptr7, align 1
  %v8 = load <2 x half>, ptr addrspace(1) %ptr6, align 1
  %v9 = bitcast i16 %v3 to half
  %v10 = insertelement <2 x half> %v8, half %v9, i32 1
  store <2 x half> %v10, ptr addrspace(1) %ptr0, align 4
  ret void
}
