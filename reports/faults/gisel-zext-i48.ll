; A `G_ZEXT` from 48 bits is not legalized in a kernel with a `phi` of `<2 x i48>`; nor are other extensions from 40 to 56 bits.
; ldsmith check reports/faults/gisel-zext-i48.ll --mcpu=gfx1036 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: crash-acadc1a3
; impact: low

@branch_417.lds0 = internal addrspace(3) global [22 x i8] undef, align 16
@branch_417.lds1 = internal addrspace(3) global [16385 x i8] undef, align 4

define amdgpu_kernel void @branch_417(i32 %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) align 16 %ptr2, ptr addrspace(1) %ptr3, i32 %arg4, ptr addrspace(1) %ptr5) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = sext i32 %arg0 to i64
  %p2 = getelementptr [16 x i8], ptr addrspace(1) %ptr1, i64 %v1
  %p3 = getelementptr i8, ptr addrspace(1) %p2, i64 6
  %v4 = load <2 x i48>, ptr addrspace(1) %p3, align 2
  %p5 = getelementptr i8, ptr addrspace(1) %ptr2, i64 3
  %v6 = load i32, ptr addrspace(1) %p5, align 1
  %v7 = icmp ult i32 %v0, %v6
  br i1 %v7, label %then, label %join
then:
  %p8 = getelementptr i8, ptr addrspace(3) @branch_417.lds0, i32 6
  store <2 x i48> %v4, ptr addrspace(3) %p8, align 2
  %p9 = getelementptr [16 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %p10 = getelementptr i8, ptr addrspace(1) %p9, i64 3
  %v11 = load <2 x i48>, ptr addrspace(1) %p10, align 1
  br label %join
join:
  %v12 = phi <2 x i48> [ %v4, %head ], [ %v11, %then ]
  %v13 = xor i32 %arg4, %v0
  %v14 = add i32 %v13, -1
  %p15 = addrspacecast ptr addrspace(1) %ptr5 to ptr
  %p16 = getelementptr [16 x i8], ptr %p15, i32 %v14
  %p17 = getelementptr i8, ptr %p16, i64 4
  %v18 = load <2 x i48>, ptr %p17, align 2
  %v19 = zext <2 x i48> %v12 to <2 x i64>
  %v20 = zext <2 x i48> %v18 to <2 x i64>
  %v21 = shl <2 x i64> %v20, <i64 48, i64 48>
  %v22 = or <2 x i64> %v19, %v21
  %v23 = sub i32 1023, %v0
  %p24 = getelementptr [16 x i8], ptr addrspace(3) @branch_417.lds1, i32 %v23
  %p25 = getelementptr i8, ptr addrspace(3) %p24, i32 1
  store <2 x i64> %v22, ptr addrspace(3) %p25, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
