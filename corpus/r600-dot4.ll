; R600's dot product, whose result the next group takes from PV.X.
; RUN: llc -mtriple=r600-- -mcpu=redwood < %s

; The attribute keeps these on R600 when the whole folder is checked with another --mcpu.
target triple = "r600--"

define amdgpu_ps void @diffuse(<4 x float> inreg %normal) #0 {
  %light = load <4 x float>, ptr addrspace(8) getelementptr (<4 x float>, ptr addrspace(8) null, i32 7), align 16
  %square = call float @llvm.r600.dot4(<4 x float> %normal, <4 x float> %normal)
  %inverse = call float @llvm.r600.recipsqrt.clamped.f32(float %square)
  %one = insertelement <4 x float> zeroinitializer, float %inverse, i32 0
  %scale = shufflevector <4 x float> %one, <4 x float> %one, <4 x i32> zeroinitializer
  %unit = fmul <4 x float> %normal, %scale
  %cosine = call float @llvm.r600.dot4(<4 x float> %unit, <4 x float> %light)
  %faces = fcmp uge float %cosine, 0.0
  %lit = select i1 %faces, float %cosine, float 0.0
  %color = insertelement <4 x float> <float 0.0, float 0.0, float 0.0, float 1.0>, float %lit, i32 0
  call void @llvm.r600.store.swizzle(<4 x float> %color, i32 0, i32 0)
  ret void
}

define amdgpu_vs void @rows(<4 x float> inreg %index, <4 x float> inreg %vertex) #0 {
  %row0 = load <4 x float>, ptr addrspace(8) getelementptr (<4 x float>, ptr addrspace(8) null, i32 0), align 16
  %dot0 = call float @llvm.r600.dot4(<4 x float> %row0, <4 x float> %vertex)
  %out0 = insertelement <4 x float> zeroinitializer, float %dot0, i32 0
  %row1 = load <4 x float>, ptr addrspace(8) getelementptr (<4 x float>, ptr addrspace(8) null, i32 1), align 16
  %dot1 = call float @llvm.r600.dot4(<4 x float> %row1, <4 x float> %vertex)
  %out1 = insertelement <4 x float> %out0, float %dot1, i32 1
  %row2 = load <4 x float>, ptr addrspace(8) getelementptr (<4 x float>, ptr addrspace(8) null, i32 2), align 16
  %dot2 = call float @llvm.r600.dot4(<4 x float> %row2, <4 x float> %vertex)
  %out2 = insertelement <4 x float> %out1, float %dot2, i32 2
  %row3 = load <4 x float>, ptr addrspace(8) getelementptr (<4 x float>, ptr addrspace(8) null, i32 3), align 16
  %dot3 = call float @llvm.r600.dot4(<4 x float> %row3, <4 x float> %vertex)
  %out3 = insertelement <4 x float> %out2, float %dot3, i32 3
  call void @llvm.r600.store.swizzle(<4 x float> %out3, i32 60, i32 1)
  ret void
}

define amdgpu_kernel void @reversed(ptr addrspace(1) %dst, ptr addrspace(1) %src) #0 {
  %a = load <4 x float>, ptr addrspace(1) %src, align 16
  %b = shufflevector <4 x float> %a, <4 x float> %a, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %dot = call float @llvm.r600.dot4(<4 x float> %a, <4 x float> %b)
  store float %dot, ptr addrspace(1) %dst, align 4
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
declare float @llvm.r600.dot4(<4 x float>, <4 x float>)
declare float @llvm.r600.recipsqrt.clamped.f32(float)

attributes #0 = { "target-cpu"="redwood" }
