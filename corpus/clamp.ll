; Each lane loads a float, computes with it, and clamps the result to [0, 1].
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 < %s

define amdgpu_kernel void @scaled_float(ptr addrspace(1) %dst, ptr addrspace(1) %src, float %gain) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %src.at = getelementptr inbounds float, ptr addrspace(1) %src, i32 %lane
  %x = load float, ptr addrspace(1) %src.at, align 4
  %y = fmul float %x, %gain
  %floor = call float @llvm.maxnum.f32(float %y, float 0.0)
  %unit = call float @llvm.minnum.f32(float %floor, float 1.0)
  %dst.at = getelementptr inbounds float, ptr addrspace(1) %dst, i32 %lane
  store float %unit, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @scaled_float_flushing(ptr addrspace(1) %dst, ptr addrspace(1) %src, float %gain) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %src.at = getelementptr inbounds float, ptr addrspace(1) %src, i32 %lane
  %x = load float, ptr addrspace(1) %src.at, align 4
  %y = fmul float %x, %gain
  %floor = call float @llvm.maxnum.f32(float %y, float 0.0)
  %unit = call float @llvm.minnum.f32(float %floor, float 1.0)
  %dst.at = getelementptr inbounds float, ptr addrspace(1) %dst, i32 %lane
  store float %unit, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @median_float(ptr addrspace(1) %dst, ptr addrspace(1) %src, float %gain) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %src.at = getelementptr inbounds float, ptr addrspace(1) %src, i32 %lane
  %x = load float, ptr addrspace(1) %src.at, align 4
  %y = fadd float %x, %gain
  %unit = call float @llvm.amdgcn.fmed3.f32(float %y, float 0.0, float 1.0)
  %dst.at = getelementptr inbounds float, ptr addrspace(1) %dst, i32 %lane
  store float %unit, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @fused_float(ptr addrspace(1) %dst, ptr addrspace(1) %src, float %gain) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %src.at = getelementptr inbounds float, ptr addrspace(1) %src, i32 %lane
  %x = load float, ptr addrspace(1) %src.at, align 4
  %minus = fneg float %x
  %y = call float @llvm.fma.f32(float %minus, float %gain, float 0.5)
  %floor = call float @llvm.maxnum.f32(float %y, float 0.0)
  %unit = call float @llvm.minnum.f32(float %floor, float 1.0)
  %dst.at = getelementptr inbounds float, ptr addrspace(1) %dst, i32 %lane
  store float %unit, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @shifted_half(ptr addrspace(1) %dst, ptr addrspace(1) %src, half %gain) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %src.at = getelementptr inbounds half, ptr addrspace(1) %src, i32 %lane
  %x = load half, ptr addrspace(1) %src.at, align 2
  %y = fadd half %x, %gain
  %floor = call half @llvm.maxnum.f16(half %y, half 0.0)
  %unit = call half @llvm.minnum.f16(half %floor, half 1.0)
  %dst.at = getelementptr inbounds half, ptr addrspace(1) %dst, i32 %lane
  store half %unit, ptr addrspace(1) %dst.at, align 2
  ret void
}

define amdgpu_kernel void @magnitude_half(ptr addrspace(1) %dst, ptr addrspace(1) %src, half %gain) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %src.at = getelementptr inbounds half, ptr addrspace(1) %src, i32 %lane
  %x = load half, ptr addrspace(1) %src.at, align 2
  %size = call half @llvm.fabs.f16(half %x)
  %y = fmul half %size, %gain
  %floor = call half @llvm.maxnum.f16(half %y, half 0.0)
  %unit = call half @llvm.minnum.f16(half %floor, half 1.0)
  %dst.at = getelementptr inbounds half, ptr addrspace(1) %dst, i32 %lane
  store half %unit, ptr addrspace(1) %dst.at, align 2
  ret void
}

define amdgpu_kernel void @scaled_half_pair(ptr addrspace(1) %dst, ptr addrspace(1) %src, <2 x half> %gain) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %src.at = getelementptr inbounds <2 x half>, ptr addrspace(1) %src, i32 %lane
  %x = load <2 x half>, ptr addrspace(1) %src.at, align 4
  %y = fmul <2 x half> %x, %gain
  %floor = call <2 x half> @llvm.maxnum.v2f16(<2 x half> %y, <2 x half> <half 0.0, half 0.0>)
  %unit = call <2 x half> @llvm.minnum.v2f16(<2 x half> %floor, <2 x half> <half 1.0, half 1.0>)
  %dst.at = getelementptr inbounds <2 x half>, ptr addrspace(1) %dst, i32 %lane
  store <2 x half> %unit, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @shifted_double(ptr addrspace(1) %dst, ptr addrspace(1) %src, double %gain) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %src.at = getelementptr inbounds double, ptr addrspace(1) %src, i32 %lane
  %x = load double, ptr addrspace(1) %src.at, align 8
  %y = fadd double %x, %gain
  %floor = call double @llvm.maxnum.f64(double %y, double 0.0)
  %unit = call double @llvm.minnum.f64(double %floor, double 1.0)
  %dst.at = getelementptr inbounds double, ptr addrspace(1) %dst, i32 %lane
  store double %unit, ptr addrspace(1) %dst.at, align 8
  ret void
}

declare <2 x half> @llvm.maxnum.v2f16(<2 x half>, <2 x half>)
declare <2 x half> @llvm.minnum.v2f16(<2 x half>, <2 x half>)
declare double @llvm.maxnum.f64(double, double)
declare double @llvm.minnum.f64(double, double)
declare float @llvm.amdgcn.fmed3.f32(float, float, float)
declare float @llvm.fma.f32(float, float, float)
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
declare half @llvm.fabs.f16(half)
declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
declare i32 @llvm.amdgcn.workitem.id.x()
