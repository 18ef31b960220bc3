; RUN: ldsmith check %s --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @graph_2469(<2 x i16> %arg3, <2 x i16> %arg4, ptr addrspace(1) %ptr2, i8 %arg0) {
entry:
  %v3 = bitcast <2 x i16> %arg4 to <4 x i8>
  %v6 = insertelement <4 x i8> %v3, i8 %arg0, i32 1
  %v7 = bitcast <4 x i8> %v6 to <2 x i16>
  %v10 = icmp uge <2 x i16> %arg4, %arg3
  %v11 = select <2 x i1> %v10, <2 x i16> %arg4, <2 x i16> %v7
  store <2 x i16> %v11, ptr addrspace(1) %ptr2, align 16
  ret void
}
