; Instruction selection does not finish on a `bswap` of `<2 x i32>`.
; ldsmith check reports/faults/r600-vector-bswap-hang.ll --mcpu=cedar --mtriple=r600-- -O3
; no public report found
; id: hang-e1b9a6fb
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %ptr1, <2 x i32> %arg0) {
  %v7 = call <2 x i32> @llvm.bswap.v2i32(<2 x i32> %arg0)
  store <2 x i32> %v7, ptr addrspace(1) %ptr1, align 4
  ret void
}

declare <2 x i32> @llvm.bswap.v2i32(<2 x i32>)
