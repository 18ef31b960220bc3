; RUN: ldsmith check %s --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @buffer_9381(<2 x i16> %arg1, ptr addrspace(1) %ptr0) {
  %v4 = zext <2 x i16> %arg1 to <2 x i32>
  store <2 x i32> %v4, ptr addrspace(1) %ptr0, align 1
  ret void
}
