; crash in LLVM 22.1.8: segmentation fault in pass 'Finalize ISel and expand pseudo-instructions'
; ldsmith check reports/llvm-22/findings/crash-d049e6f7.ll --mcpu=cypress --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, rv770, redwood, cayman

define amdgpu_kernel void @lds_3116(i8 %arg4, ptr addrspace(1) align 4 %ptr5, ptr addrspace(3) %ptr4) {
  %v8 = load volatile <4 x i8>, ptr addrspace(3) %ptr4, align 4
  %v18 = insertelement <4 x i8> %v8, i8 %arg4, i32 1
  store <4 x i8> %v18, ptr addrspace(1) %ptr5, align 4
  ret void
}
