; crash in LLVM 22.1.8: segmentation fault in pass 'Post-RA pseudo instruction expansion pass'
; ldsmith check reports/llvm-22/findings/crash-d854a445.ll --mcpu=gfx1100 --mtriple=amdgcn-- -O0 --global-isel
; also fails with -O1, -O2, -O3, gfx600; proved with SelectionDAG, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1201

@branch_1649.lds0 = internal addrspace(3) global [515 x i8] undef, align 1

define amdgpu_kernel void @branch_1649(<3 x i16> %arg0, i32 %arg1, ptr addrspace(1) %ptr2, ptr addrspace(3) %ptr3) "amdgpu-flat-work-group-size"="1,64" {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %v1 = add i32 %v0, %arg1
  %p2 = addrspacecast ptr addrspace(1) %ptr2 to ptr
  %p3 = getelementptr [4 x i8], ptr %p2, i32 %v1
  %p4 = getelementptr i8, ptr %p3, i64 8388604
  %v5 = load i32, ptr %p4, align 4
  %v6 = icmp ne i32 %v5, %v5
  br i1 %v6, label %then, label %join
then:
  %p7 = getelementptr [8 x i8], ptr addrspace(3) @branch_1649.lds0, i32 %v0
  %p8 = getelementptr i8, ptr addrspace(3) %p7, i32 3
  store <3 x i16> %arg0, ptr addrspace(3) %p8, align 1
  br label %join
join:
  %v9 = phi <3 x i16> [ %arg0, %head ], [ <i16 13741, i16 13741, i16 13741>, %then ]
  %v10 = or i32 %v0, 2
  %p11 = getelementptr [8 x i8], ptr addrspace(3) %ptr3, i32 %v10
  %p12 = getelementptr i8, ptr addrspace(3) %p11, i32 3
  store <3 x i16> %v9, ptr addrspace(3) %p12, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
