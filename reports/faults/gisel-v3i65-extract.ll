; An `extractelement` from `<3 x i65>` is not legalized.
; ldsmith check reports/faults/gisel-v3i65-extract.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: crash-891d6c97
; impact: low

define amdgpu_kernel void @branch_5461(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) {
  %v12 = load <3 x i65>, ptr addrspace(1) %ptr1, align 32
  %v14 = extractelement <3 x i65> %v12, i32 2
  store i65 %v14, ptr addrspace(1) %ptr0, align 16
  ret void
}
