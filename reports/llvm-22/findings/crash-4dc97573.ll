; crash in LLVM 22.1.8: segmentation fault in pass 'AMDGPU Assembly Printer'
; ldsmith check reports/llvm-22/findings/crash-4dc97573.ll --mcpu=gfx801 --mtriple=amdgcn-amd-amdhsa -O0
; also fails with -O1, -O2, -O3, gfx600, gfx700, gfx803; proved with GlobalISel

define amdgpu_kernel void @access_833(ptr addrspace(1) %ptr3, ptr addrspace(6) %ptr4) {
  %v1 = load i64, ptr addrspace(6) %ptr4, align 2
  store i64 %v1, ptr addrspace(1) %ptr3, align 1
  ret void
}
