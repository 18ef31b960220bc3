; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-fd075839.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with GlobalISel, gfx1201

define amdgpu_kernel void @small_5630(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, half %arg0, ptr addrspace(1) %ptr5, half %arg1, ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr7) {
  %v60 = load half, ptr addrspace(1) %ptr7, align 16
  %v64 = fsub half 0.0, %arg1
  %v65 = fadd half %v64, %v60
  store half %v65, ptr addrspace(1) %ptr5, align 16
  ret void
}
