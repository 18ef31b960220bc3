; A divergent `cttz` of `i64` needs a `G_UADDSAT`, which cannot be selected before gfx8.
; ldsmith check reports/faults/gisel-gfx7-cttz-i64.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: crash-1f301f88
; impact: low

define amdgpu_kernel void @bytes_14815(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = sub i32 255, %v0
  %p2 = getelementptr [8 x i8], ptr addrspace(1) %ptr0, i32 %v1
  %v3 = load i64, ptr addrspace(1) %p2, align 8
  %v4 = call i64 @llvm.cttz.i64(i64 %v3, i1 false)
  %p5 = getelementptr [8 x i8], ptr addrspace(1) %ptr1, i32 %v0
  store i64 %v4, ptr addrspace(1) %p5, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.cttz.i64(i64, i1)
