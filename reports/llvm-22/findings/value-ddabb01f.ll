; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-ddabb01f.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx1201, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @floats_6211(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
entry:
  %v5 = load half, ptr addrspace(1) %ptr3, align 2
  %v13 = call half @llvm.fabs.f16(half %v5)
  %v14 = call half @llvm.copysign.f16(half 0.0, half %v13)
  store half %v14, ptr addrspace(1) %ptr2, align 2
  ret void
}

declare half @llvm.copysign.f16(half, half)
declare half @llvm.fabs.f16(half)
