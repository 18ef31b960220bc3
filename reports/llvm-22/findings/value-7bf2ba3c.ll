; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-7bf2ba3c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx950, gfx90a, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with -O0, GlobalISel, gfx1201

define amdgpu_kernel void @clamp_19205(ptr addrspace(1) %ptr3, float %arg0) "amdgpu-dx10-clamp"="false" {
  %v9 = call float @llvm.amdgcn.fmed3.f32(float 1.0, float 0.0, float %arg0)
  store float %v9, ptr addrspace(1) %ptr3, align 1
  ret void
}

declare float @llvm.amdgcn.fmed3.f32(float, float, float)
