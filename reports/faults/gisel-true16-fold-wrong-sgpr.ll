; With true16, folding a 16-bit copy of the second SGPR of a pair makes its user read the first.
; ldsmith check reports/faults/gisel-true16-fold-wrong-sgpr.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: value-f92b355d
; impact: low

define amdgpu_kernel void @graph_4243(i16 %arg2, i16 %arg3, i16 %arg4, ptr addrspace(1) %ptr2) {
entry:
  %v3 = call i16 @llvm.bswap.i16(i16 %arg4)
  %v4 = sub i16 %v3, %arg3
  store i16 %v4, ptr addrspace(1) %ptr2, align 16
  ret void
}

declare i16 @llvm.bswap.i16(i16)
