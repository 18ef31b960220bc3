; crash in LLVM 22.1.8: segmentation fault in pass 'AMDGPU Assembly Printer'
; ldsmith check reports/llvm-22/findings/crash-4dc97573.ll --mcpu=gfx801 --mtriple=amdgcn-amd-amdhsa -O0
; also fails with -O1, -O2, -O3, gfx600, gfx700, gfx803; proved with GlobalISel

define amdgpu_kernel void @access_865(ptr addrspace(1) %ptr1, ptr addrspace(6) %ptr3) {
  %v3 = load <2 x i8>, ptr addrspace(6) %ptr3, align 1
  store <2 x i8> %v3, ptr addrspace(1) %ptr1, align 1
  ret void
}
