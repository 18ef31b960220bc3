; An `fneg` of `<2 x float>` becomes `v_pk_add_f32`, which quiets a signalling NaN.
; ldsmith check reports/faults/fneg-v2f32-quiets-nan.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/195585
; id: value-d47592c6
; impact: medium

define amdgpu_kernel void @floats_9530(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr1) "amdgpu-flat-work-group-size"="1,256" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [8 x i8], ptr addrspace(1) %ptr1, i32 %v0
  %v5 = load <2 x float>, ptr addrspace(1) %p0, align 8
  %v11 = fneg <2 x float> %v5
  store <2 x float> %v11, ptr addrspace(1) %ptr2, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
