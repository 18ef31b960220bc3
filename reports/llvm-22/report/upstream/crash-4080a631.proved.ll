; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

@branch_909.lds0 = internal addrspace(3) global [48 x i8] undef, align 16

define amdgpu_kernel void @branch_909(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, ptr %ptr2, i32 %arg3, ptr %ptr4, ptr addrspace(1) %ptr5) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = addrspacecast ptr addrspace(1) %ptr0 to ptr
  %p2 = getelementptr [16 x i8], ptr %p1, i32 %v0
  %v3 = load <2 x i33>, ptr %p2, align 16
  %p4 = addrspacecast ptr addrspace(1) %ptr1 to ptr
  %p5 = getelementptr [4 x i8], ptr %p4, i32 %v0
  %p6 = getelementptr i8, ptr %p5, i64 1048572
  %v7 = load i32, ptr %p6, align 1
  %p8 = getelementptr [4 x i8], ptr %ptr2, i32 %v0
  %v9 = load i32, ptr %p8, align 4
  %v10 = icmp ugt i32 %v7, %v9
  br i1 %v10, label %then, label %join
then:
  %v11 = xor i32 %arg3, %v0
  %v12 = add i32 %v11, 255
  %p13 = getelementptr [16 x i8], ptr addrspace(3) @branch_909.lds0, i32 %v12
  store <2 x i33> %v3, ptr addrspace(3) %p13, align 16
  %p14 = getelementptr [16 x i8], ptr %ptr4, i32 %v0
  %p15 = getelementptr i8, ptr %p14, i64 4096
  %v16 = load <2 x i33>, ptr %p15, align 16
  br label %join
join:
  %v17 = phi <2 x i33> [ %v3, %head ], [ %v16, %then ]
  %v18 = lshr <2 x i33> %v17, <i33 32, i33 32>
  %p19 = getelementptr i8, ptr addrspace(1) %ptr5, i64 8388592
  store <2 x i33> %v18, ptr addrspace(1) %p19, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
