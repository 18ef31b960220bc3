; RUN: ldsmith check %s --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @halves_7856(ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr7, ptr addrspace(1) %ptr8, i16 %arg0, ptr addrspace(1) %ptr9) {
  %v9 = load i16, ptr addrspace(1) %ptr9, align 2
  store i16 %arg0, ptr addrspace(1) %ptr8, align 2
  %v17 = load <2 x i16>, ptr addrspace(1) %ptr7, align 1
  %v18 = insertelement <2 x i16> %v17, i16 %v9, i32 1
  store <2 x i16> %v18, ptr addrspace(1) %ptr6, align 4
  ret void
}
