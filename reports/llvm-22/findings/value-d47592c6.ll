; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-d47592c6.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx600; proved with GlobalISel, gfx942, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803

define amdgpu_kernel void @floats_22936(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
entry:
  %v3 = load half, ptr addrspace(1) %ptr4, align 16
  %v4 = call half @llvm.fabs.f16(half %v3)
  %v9 = fneg half %v3
  store half %v4, ptr addrspace(1) %ptr3, align 4
  store half %v9, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare half @llvm.fabs.f16(half)
