; The SLP vectorizer makes `x - 0.0` of a `half` that is only stored, which quiets a signalling NaN.
; ldsmith check reports/faults/slp-copy-becomes-fsub.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --opt
; no public report found
; id: value-1f9e1f68
; impact: medium

define amdgpu_kernel void @floats_5445(ptr addrspace(1) %ptr1, half %arg0, half %arg1) "amdgpu-flat-work-group-size"="1,256" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p2 = getelementptr <32 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v13 = fsub half %arg1, %arg0
  store half %v13, ptr addrspace(1) %p2, align 16
  %p14 = getelementptr i8, ptr addrspace(1) %p2, i64 2
  store half %arg1, ptr addrspace(1) %p14, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
