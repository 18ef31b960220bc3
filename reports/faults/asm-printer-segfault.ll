; The assembly printer segfaults on a kernel with a misaligned, divergent load from addrspace(6).
; ldsmith check reports/faults/asm-printer-segfault.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O0
; no public report found

@branch_242.lds0 = internal addrspace(3) global [33792 x i8] undef, align 4

define amdgpu_kernel void @branch_242(ptr addrspace(1) %ptr0, ptr addrspace(6) %ptr1) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p1 = getelementptr [32 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr i8, ptr addrspace(1) %p1, i64 5
  %v3 = load <6 x i24>, ptr addrspace(1) %p2, align 1
  %v4 = sub i32 0, %v0
  %p5 = getelementptr [4 x i8], ptr addrspace(6) %ptr1, i32 %v4
  %p6 = getelementptr i8, ptr addrspace(6) %p5, i32 6
  %v7 = load i32, ptr addrspace(6) %p6, align 2
  %v8 = trunc i32 %v7 to i1
  br i1 %v8, label %then, label %join
then:
  %v9 = and <6 x i24> %v3, %v3
  br label %join
join:
  %v10 = phi <6 x i24> [ %v3, %head ], [ %v9, %then ]
  %p11 = getelementptr [32 x i8], ptr addrspace(3) @branch_242.lds0, i32 %v0
  %p12 = getelementptr i8, ptr addrspace(3) %p11, i32 1024
  store <6 x i24> %v10, ptr addrspace(3) %p12, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
