; crash in LLVM 22.1.8: unable to legalize instruction: %148:_(s64) = G_LOAD %147:_(p1) :: (load (s24) from %ir.p2 + 4, align 4, addrspace 1)
; ldsmith check reports/llvm-22/findings/crash-32a4884d.ll --mcpu=gfx702 --mtriple=amdgcn-amd-amdhsa -O0 --global-isel
; also fails with -O1, -O2, -O3, SelectionDAG, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

@branch_391.lds0 = internal addrspace(3) global [28648 x i8] undef, align 2

define amdgpu_kernel void @branch_391(ptr addrspace(1) %ptr0, ptr %ptr1, ptr addrspace(1) %ptr2, i32 %arg3, ptr addrspace(1) %ptr4, ptr addrspace(6) align 8 %ptr5, ptr addrspace(1) %ptr6) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = zext i32 %v0 to i64
  %p2 = getelementptr [8 x i8], ptr addrspace(1) %ptr0, i64 %v1
  %v3 = load i56, ptr addrspace(1) %p2, align 4
  %v4 = mul i32 %v0, 3
  %p5 = getelementptr [4 x i8], ptr %ptr1, i32 %v4
  %v6 = load i32, ptr %p5, align 4
  %p7 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i32 %v0
  %v8 = load i32, ptr addrspace(1) %p7, align 2
  %v9 = icmp ne i32 %v6, %v8
  br i1 %v9, label %then, label %else
then:
  %v10 = xor i32 %arg3, %v0
  %v11 = add i32 %v10, 1
  %p12 = getelementptr [8 x i8], ptr addrspace(1) %ptr4, i32 %v11
  %p13 = getelementptr i8, ptr addrspace(1) %p12, i64 2097144
  %v14 = load i56, ptr addrspace(1) %p13, align 8
  %v15 = and i56 %v3, %v14
  br label %join
else:
  %v16 = mul i32 %v0, 3
  %p17 = getelementptr [8 x i8], ptr addrspace(3) @branch_391.lds0, i32 %v16
  %p18 = getelementptr i8, ptr addrspace(3) %p17, i32 4088
  store i56 %v3, ptr addrspace(3) %p18, align 2
  %p19 = getelementptr i8, ptr addrspace(6) %ptr5, i32 1024
  %v20 = load i56, ptr addrspace(6) %p19, align 8
  br label %join
join:
  %v21 = phi i56 [ %v15, %then ], [ %v20, %else ]
  %v22 = trunc i56 %v21 to i8
  %v23 = and i32 %v0, 255
  %v24 = zext i32 %v23 to i64
  %p25 = getelementptr [1 x i8], ptr addrspace(1) %ptr6, i64 %v24
  store i8 %v22, ptr addrspace(1) %p25, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
