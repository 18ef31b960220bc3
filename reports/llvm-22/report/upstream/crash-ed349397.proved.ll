; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @flow_3332(i64 %arg3, i1 %arg6, ptr addrspace(1) %ptr0) {
entry:
  %v18 = icmp sle i64 %arg3, 0
  br i1 %arg6, label %then3, label %join3
then3:
  br label %join3
join3:
  %v24 = phi i1 [ %v18, %entry ], [ %arg6, %then3 ]
  store i1 %v24, ptr addrspace(1) %ptr0, align 4
  ret void
}
