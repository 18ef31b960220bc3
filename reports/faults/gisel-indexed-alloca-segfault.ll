; Branch relaxation segfaults on a load at a variable index from a `<4 x i32>` alloca.
; ldsmith check reports/faults/gisel-indexed-alloca-segfault.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: crash-749bfe34
; impact: low

define amdgpu_kernel void @private_7832(<4 x i32> %arg0, i32 %arg1, ptr addrspace(1) %ptr0) {
  %own0 = alloca <4 x i32>, align 16, addrspace(5)
  store <4 x i32> %arg0, ptr addrspace(5) %own0, align 16
  %v1 = and i32 %arg1, 3
  %p2 = getelementptr i32, ptr addrspace(5) %own0, i32 %v1
  %v3 = load i32, ptr addrspace(5) %p2, align 4
  store i32 %v3, ptr addrspace(1) %ptr0, align 4
  ret void
}
