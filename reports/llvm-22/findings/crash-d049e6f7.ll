; crash in LLVM 22.1.8: segmentation fault in pass 'Finalize ISel and expand pseudo-instructions'
; ldsmith check reports/llvm-22/findings/crash-d049e6f7.ll --mcpu=cypress --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, rv770, redwood, cayman

define amdgpu_kernel void @lds_6740(ptr addrspace(1) %ptr5, ptr addrspace(3) %ptr6, i64 %arg1) {
  %v13 = load volatile i64, ptr addrspace(3) %ptr6, align 8
  %v14 = call i64 @llvm.fshr.i64(i64 %arg1, i64 %v13, i64 63)
  store i64 %v14, ptr addrspace(1) %ptr5, align 4
  ret void
}

declare i64 @llvm.fshr.i64(i64, i64, i64)
