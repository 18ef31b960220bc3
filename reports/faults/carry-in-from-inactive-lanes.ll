; A uniform carry-in is taken from a whole lane mask, so the set bits of inactive lanes add or subtract 1.
; ldsmith check reports/faults/carry-in-from-inactive-lanes.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-3b3c2ae9
; impact: high

define amdgpu_kernel void @carries_427(ptr addrspace(1) %ptr3, i16 %arg0, i16 %arg1, i16 %arg5) {
entry:
  %v6 = call { i16, i1 } @llvm.ssub.with.overflow.i16(i16 %arg5, i16 %arg1)
  %v7 = extractvalue { i16, i1 } %v6, 1
  %v9 = icmp ne i16 %arg5, -256
  %v10 = xor i1 %v7, %v9
  %v11 = zext i1 %v10 to i16
  %v12 = sub i16 %arg0, %v11
  store i16 %v12, ptr addrspace(1) %ptr3, align 16
  ret void
}

declare { i16, i1 } @llvm.ssub.with.overflow.i16(i16, i16)
