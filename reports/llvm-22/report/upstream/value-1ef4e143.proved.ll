; RUN: ldsmith check %s --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @lds_5032(ptr addrspace(1) %ptr1, half %arg0, half %arg1, half %arg2) {
  %v12 = fsub half %arg2, %arg1
  %v13 = fsub half %v12, %arg0
  store half %v13, ptr addrspace(1) %ptr1, align 2
  ret void
}
