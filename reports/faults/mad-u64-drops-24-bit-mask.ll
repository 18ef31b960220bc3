; A 24-bit product and a 64-bit sum become `v_mad_u64_u32`, after the mask of the factor was dropped.
; ldsmith check reports/faults/mad-u64-drops-24-bit-mask.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/198729
; id: value-d431357d
; impact: medium

define amdgpu_kernel void @graph_1188(ptr addrspace(1) %ptr4, i64 %arg0, ptr addrspace(1) %ptr1) "amdgpu-flat-work-group-size"="1,256" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [16 x i8], ptr addrspace(1) %ptr1, i32 %v0
  %v8 = load i32, ptr addrspace(1) %p0, align 16
  %v9 = sext i32 %v8 to i64
  %v12 = and i64 %v9, 16777215
  %v13 = mul i64 %v12, 3
  %v14 = add i64 %arg0, %v13
  store i64 %v14, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
