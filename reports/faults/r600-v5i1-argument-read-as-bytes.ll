; A <5 x i1> kernel argument is read as five bytes, the last of which belongs to the next argument.
; ldsmith check reports/faults/r600-v5i1-argument-read-as-bytes.ll --mcpu=cayman --mtriple=r600-- -O2
; no public report found

define amdgpu_kernel void @i1_9062(<5 x i1> %arg0, ptr addrspace(3) %ptr0, ptr addrspace(3) %ptr1) {
  store <5 x i1> %arg0, ptr addrspace(3) %ptr1, align 1
  store <5 x i1> %arg0, ptr addrspace(3) %ptr0, align 2
  ret void
}
