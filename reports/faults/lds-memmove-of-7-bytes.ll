; A `memmove` of 7 bytes into LDS is not expanded, and instruction selection stops because it cannot be a call.
; ldsmith check reports/faults/lds-memmove-of-7-bytes.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc=target/llvm-24/iree-lld
; no public report found
; id: crash-607215b8
; impact: high

define amdgpu_kernel void @access_43332(ptr addrspace(3) %ptr0, ptr addrspace(3) %ptr1) {
  call void @llvm.memmove.p3.p3.i32(ptr addrspace(3) align 8 %ptr0, ptr addrspace(3) align 2 %ptr1, i32 7, i1 false)
  ret void
}

declare void @llvm.memmove.p3.p3.i32(ptr addrspace(3), ptr addrspace(3), i32, i1)
