; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @lds_14739(ptr addrspace(1) %ptr0, <2 x i32> %arg1) {
  %v11 = sext <2 x i32> %arg1 to <2 x i64>
  %v12 = trunc <2 x i64> %v11 to <2 x i16>
  %v13 = shufflevector <2 x i16> %v12, <2 x i16> %v12, <2 x i32> <i32 1, i32 0>
  store <2 x i16> %v13, ptr addrspace(1) %ptr0, align 4
  ret void
}
