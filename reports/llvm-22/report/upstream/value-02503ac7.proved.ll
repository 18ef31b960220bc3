; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @flow_14660(i64 %arg4, ptr addrspace(1) %ptr3, i64 %arg0) {
entry:
  %v6 = icmp ugt i64 %arg4, 7443902194914078063
  %v7 = sext i1 %v6 to i64
  %v8 = sub i64 %v7, 7
  %v18 = or i64 %arg0, %v8
  store i64 %v18, ptr addrspace(1) %ptr3, align 4
  ret void
}
