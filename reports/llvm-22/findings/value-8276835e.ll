; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-8276835e.ll --mcpu=gfx1152 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100; proved with -O0, GlobalISel, gfx1201

define amdgpu_kernel void @clamp_14832(ptr addrspace(1) %ptr2, float %arg0) "amdgpu-dx10-clamp"="false" {
  %v5 = call float @llvm.amdgcn.fmed3.f32(float 1.0, float 0.0, float %arg0)
  store float %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare float @llvm.amdgcn.fmed3.f32(float, float, float)
