; RUN: ldsmith check %s --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @branch_13042(i1 %arg0, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr0) {
head:
  br i1 %arg0, label %then, label %else
then:
  %v5 = load <5 x half>, ptr addrspace(1) %ptr0, align 16
  br label %join
else:
  br label %join
join:
  %v6 = phi <5 x half> [ %v5, %then ], [ <half 0.5, half 3.0, half 0.5, half -0.5, half -0.0>, %else ]
  store <5 x half> %v6, ptr addrspace(1) %ptr2, align 4
  ret void
}
