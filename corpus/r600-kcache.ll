; R600 shaders whose constant-buffer loads become operands.
; RUN: llc -mtriple=r600-- -mcpu=redwood < %s

; The attribute keeps these on R600 when the whole folder is checked with another --mcpu.
target triple = "r600--"

define amdgpu_vs void @transform(<4 x float> inreg %index, <4 x float> inreg %vertex) #0 {
  %column0 = load <4 x float>, ptr addrspace(8) getelementptr (<4 x float>, ptr addrspace(8) null, i32 0), align 16
  %factor0 = shufflevector <4 x float> %vertex, <4 x float> %vertex, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  %term0 = fmul <4 x float> %column0, %factor0
  %column1 = load <4 x float>, ptr addrspace(8) getelementptr (<4 x float>, ptr addrspace(8) null, i32 1), align 16
  %factor1 = shufflevector <4 x float> %vertex, <4 x float> %vertex, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %term1 = fmul <4 x float> %column1, %factor1
  %column2 = load <4 x float>, ptr addrspace(8) getelementptr (<4 x float>, ptr addrspace(8) null, i32 2), align 16
  %factor2 = shufflevector <4 x float> %vertex, <4 x float> %vertex, <4 x i32> <i32 2, i32 2, i32 2, i32 2>
  %term2 = fmul <4 x float> %column2, %factor2
  %column3 = load <4 x float>, ptr addrspace(8) getelementptr (<4 x float>, ptr addrspace(8) null, i32 3), align 16
  %factor3 = shufflevector <4 x float> %vertex, <4 x float> %vertex, <4 x i32> <i32 3, i32 3, i32 3, i32 3>
  %term3 = fmul <4 x float> %column3, %factor3
  %sum1 = fadd <4 x float> %term0, %term1
  %sum2 = fadd <4 x float> %sum1, %term2
  %position = fadd <4 x float> %sum2, %term3
  call void @llvm.r600.store.swizzle(<4 x float> %position, i32 60, i32 1)
  ret void
}

define amdgpu_ps void @window_edge(<4 x float> inreg %color) #0 {
  %last = load <4 x float>, ptr addrspace(8) getelementptr (<4 x float>, ptr addrspace(8) null, i32 31), align 16
  %first = load <4 x float>, ptr addrspace(8) getelementptr (<4 x float>, ptr addrspace(8) null, i32 32), align 16
  %scaled = fmul <4 x float> %color, %last
  %result = fadd <4 x float> %scaled, %first
  call void @llvm.r600.store.swizzle(<4 x float> %result, i32 0, i32 0)
  ret void
}

define amdgpu_ps void @three_banks(<4 x float> inreg %color) #0 {
  %gain = load <4 x float>, ptr addrspace(8) getelementptr (<4 x float>, ptr addrspace(8) null, i32 15), align 16
  %bias = load <4 x float>, ptr addrspace(9) getelementptr (<4 x float>, ptr addrspace(9) null, i32 16), align 16
  %floor = load <4 x float>, ptr addrspace(23) getelementptr (<4 x float>, ptr addrspace(23) null, i32 4095), align 16
  %scaled = fmul <4 x float> %color, %gain
  %raised = fadd <4 x float> %scaled, %bias
  %result = call <4 x float> @llvm.maxnum.v4f32(<4 x float> %raised, <4 x float> %floor)
  call void @llvm.r600.store.swizzle(<4 x float> %result, i32 0, i32 0)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
declare <4 x float> @llvm.maxnum.v4f32(<4 x float>, <4 x float>)

attributes #0 = { "target-cpu"="redwood" }
