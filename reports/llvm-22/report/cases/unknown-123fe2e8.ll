; unknown in LLVM 22.1.8: a loop may run more than 32 times; no fault was found in shorter runs
; ldsmith check cases/unknown-123fe2e8.ll --mcpu=gfx902 --mtriple=amdgcn-amd-amdhsa -O0

define amdgpu_kernel void @clamp_14557(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) %ptr1) "amdgpu-flat-work-group-size"="1,256" {
  %p0 = getelementptr i8, ptr addrspace(1) %ptr0, i64 8184
  %v1 = load <2 x float>, ptr addrspace(1) %p0, align 8
  %v2 = fneg <2 x float> %v1
  %v3 = fpext <2 x float> %v2 to <2 x double>
  %v4 = fcmp ogt <2 x double> %v3, <double 0.0, double 1.0>
  %v5 = select <2 x i1> %v4, <2 x double> %v3, <2 x double> <double 0.0, double 1.0>
  %v6 = call i32 @llvm.amdgcn.workitem.id.x()
  %v7 = and i32 %v6, 1
  %v8 = extractelement <2 x double> %v5, i32 %v7
  %p9 = getelementptr inbounds [8 x i8], ptr addrspace(1) %ptr1, i32 %v6
  %p10 = getelementptr inbounds i8, ptr addrspace(1) %p9, i64 1
  store double %v8, ptr addrspace(1) %p10, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
