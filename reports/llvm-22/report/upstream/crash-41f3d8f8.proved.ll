; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O1 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @branch_8691(ptr addrspace(1) %ptr5, i1 %arg0, <5 x i96> %arg1, ptr addrspace(1) %ptr0) {
head:
  br i1 %arg0, label %then, label %else
then:
  %v6 = load <5 x i96>, ptr addrspace(1) %ptr5, align 4
  br label %join
else:
  %v7 = xor <5 x i96> %arg1, %arg1
  br label %join
join:
  %v8 = phi <5 x i96> [ %v6, %then ], [ %v7, %else ]
  store <5 x i96> %v8, ptr addrspace(1) %ptr0, align 4
  ret void
}
