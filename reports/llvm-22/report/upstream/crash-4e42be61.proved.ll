; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @access_15717(ptr addrspace(1) %ptr3, i8 %arg0, i64 %arg1) {
  %v10 = sext i64 %arg1 to i65
  store i65 %v10, ptr addrspace(1) %ptr3, align 1
  ret void
}
