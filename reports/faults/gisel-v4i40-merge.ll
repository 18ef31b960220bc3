; A G_MERGE_VALUES of one 32-bit value into 40 bits is not legalized in a kernel with a phi of <4 x i40>.
; ldsmith check reports/faults/gisel-v4i40-merge.ll --mcpu=gfx900 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found

define amdgpu_kernel void @f(ptr addrspace(1) %out, ptr addrspace(1) %in, <4 x i40> %y, i1 %c) {
head:
  %x = load <4 x i40>, ptr addrspace(1) %in, align 32
  br i1 %c, label %then, label %join
then:
  store <4 x i40> %x, ptr addrspace(1) %out, align 32
  %or = or <4 x i40> %x, %y
  br label %join
join:
  %r = phi <4 x i40> [ %x, %head ], [ %or, %then ]
  store <4 x i40> %r, ptr addrspace(1) %in, align 32
  ret void
}
