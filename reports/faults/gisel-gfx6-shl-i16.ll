; A `select` of two constants in a vector of `i8` becomes a 16-bit `G_SHL` or `G_ADD`, which cannot be selected before gfx8.
; ldsmith check reports/faults/gisel-gfx6-shl-i16.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2 --global-isel
; no public report found
; id: crash-31679023
; impact: low

define amdgpu_kernel void @bytes_12561(<8 x i8> %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = ashr <8 x i8> %arg0, <i8 5, i8 5, i8 5, i8 5, i8 5, i8 5, i8 5, i8 5>
  %p1 = getelementptr i8, ptr addrspace(1) %ptr1, i64 32
  %v2 = load <8 x i8>, ptr addrspace(1) %p1, align 8
  %v3 = icmp eq <8 x i8> %v0, %v2
  %v4 = load <8 x i8>, ptr addrspace(1) %ptr2, align 8
  %v5 = select <8 x i1> %v3, <8 x i8> <i8 119, i8 119, i8 119, i8 119, i8 119, i8 119, i8 119, i8 119>, <8 x i8> %v4
  %v6 = call i32 @llvm.amdgcn.workitem.id.x()
  %p7 = getelementptr [1 x i8], ptr addrspace(1) %ptr3, i32 %v6
  %v8 = load i8, ptr addrspace(1) %p7, align 1
  %v9 = and i32 %v6, 7
  %v10 = insertelement <8 x i8> %v5, i8 %v8, i32 %v9
  %v11 = trunc <8 x i8> %v10 to <8 x i1>
  %v12 = select <8 x i1> %v11, <8 x i8> <i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16>, <8 x i8> <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0>
  store <8 x i8> %v12, ptr addrspace(1) %ptr4, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
