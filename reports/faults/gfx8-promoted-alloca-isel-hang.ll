; Instruction selection does not finish on an alloca of `<4 x i16>`s that is filled by a misaligned load, partly overwritten and read at a variable index.
; ldsmith check reports/faults/gfx8-promoted-alloca-isel-hang.ll --mcpu=gfx805 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: hang-da759c5f
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %ptr0, <2 x i64> %arg1, ptr addrspace(1) %ptr4) "amdgpu-flat-work-group-size"="1,64" {
  %own0 = alloca [4 x <4 x i16>], align 16, addrspace(5)
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [1 x i8], ptr addrspace(1) %ptr4, i32 %v1
  %v6 = load <16 x i16>, ptr addrspace(1) %p0, align 1
  store <16 x i16> %v6, ptr addrspace(5) %own0, align 16
  %p11 = getelementptr i8, ptr addrspace(5) %own0, i32 8
  store <2 x i64> %arg1, ptr addrspace(5) %p11, align 8
  %v12 = and i32 %v1, 3
  %p13 = getelementptr <4 x i16>, ptr addrspace(5) %own0, i32 %v12
  %v14 = load <4 x i16>, ptr addrspace(5) %p13, align 8
  store <4 x i16> %v14, ptr addrspace(1) %ptr0, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
