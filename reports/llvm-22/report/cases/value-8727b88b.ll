; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-8727b88b.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, GlobalISel, gfx600; proved with gfx942, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803

define amdgpu_kernel void @floats_4256(ptr addrspace(1) %ptr0, half %arg2, ptr addrspace(1) %ptr2, half %arg0) {
entry:
  %v7 = call half @llvm.fma.f16(half %arg0, half %arg0, half %arg2)
  store half %v7, ptr addrspace(1) %ptr2, align 2
  ret void
}

declare half @llvm.fma.f16(half, half, half)
