; unknown in LLVM 22.1.8: the sources disagree on whether a misaligned read2 or write2 works on gfx9
; ldsmith check reports/llvm-22/undecided/unknown-209a8875.ll --mcpu=gfx909 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel

define amdgpu_kernel void @clamp_9997(ptr addrspace(3) %ptr0, ptr addrspace(1) %ptr1) "amdgpu-flat-work-group-size"="1,256" {
  %p0 = getelementptr inbounds i8, ptr addrspace(3) %ptr0, i32 4
  %v1 = load <4 x float>, ptr addrspace(3) %p0, align 4
  %v2 = call <4 x float> @llvm.minnum.v4f32(<4 x float> <float 1.0, float 1.0, float 1.0, float 1.0>, <4 x float> %v1)
  %v3 = call <4 x float> @llvm.maxnum.v4f32(<4 x float> %v2, <4 x float> <float 0.0, float 0.0, float 0.0, float 0.0>)
  %p4 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 3
  store <4 x float> %v3, ptr addrspace(1) %p4, align 1
  ret void
}

declare <4 x float> @llvm.maxnum.v4f32(<4 x float>, <4 x float>)
declare <4 x float> @llvm.minnum.v4f32(<4 x float>, <4 x float>)
