; A sign-extended load of `i48` or `i40` reads only four bytes.
; ldsmith check reports/faults/gisel-sext-i48-load.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O1 --global-isel
; no public report found
; id: value-8f607fd4
; impact: low

define amdgpu_kernel void @access_2479(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v7 = load i48, ptr addrspace(1) %ptr4, align 4
  %v10 = sext i48 %v7 to i64
  store i64 %v10, ptr addrspace(1) %ptr3, align 2
  ret void
}
