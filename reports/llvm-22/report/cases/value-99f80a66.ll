; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-99f80a66.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx950, gfx90a, gfx1100, gfx1030, gfx906, gfx900; proved with -O0, GlobalISel, gfx1201, gfx803, gfx700, gfx600

define amdgpu_kernel void @small_22039(ptr addrspace(1) %ptr3, half %arg0, half %arg1) {
  %v22 = call half @llvm.minnum.f16(half %arg0, half 1.0)
  %v23 = call half @llvm.minnum.f16(half %arg1, half %v22)
  store half %v23, ptr addrspace(1) %ptr3, align 16
  ret void
}

declare half @llvm.minnum.f16(half, half)
