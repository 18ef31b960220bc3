; crash in LLVM 22.1.8: segmentation fault in pass 'Finalize ISel and expand pseudo-instructions'
; ldsmith check reports/llvm-22/findings/crash-18ba3773.ll --mcpu=juniper --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, rv770, redwood, cayman

define amdgpu_kernel void @lds_423(ptr addrspace(1) %ptr0, ptr addrspace(3) %ptr2) {
  %v5 = load volatile i64, ptr addrspace(3) %ptr2, align 8
  %v7 = trunc i64 %v5 to i32
  store i32 %v7, ptr addrspace(1) %ptr0, align 4
  ret void
}
