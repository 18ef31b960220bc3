; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @flow_15225(i64 %arg2, i64 %arg0, i64 %arg1, ptr addrspace(1) %ptr0) {
entry:
  %v16 = icmp uge i64 %arg1, %arg0
  %v17 = zext i1 %v16 to i64
  %v18 = icmp uge i64 %arg2, %v17
  %v19 = select i1 %v18, i64 -1, i64 %arg2
  br i1 %v18, label %join3, label %then3
then3:
  store i64 %v19, ptr addrspace(1) %ptr0, align 4
  br label %join3
join3:
  ret void
}
