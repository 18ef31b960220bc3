; unknown in LLVM 22.1.8: a loop may run more than 32 times; no fault was found in shorter runs
; ldsmith check reports/llvm-22/undecided/unknown-123fe2e8.ll --mcpu=gfx1011 --mtriple=amdgcn-amd-amdhsa -O0

define amdgpu_kernel void @branch_7695(ptr addrspace(1) %ptr0, i1 %arg1, ptr addrspace(1) %ptr2) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %v1 = sub i32 255, %v0
  %p2 = addrspacecast ptr addrspace(1) %ptr0 to ptr
  %p3 = getelementptr [8 x i8], ptr %p2, i32 %v1
  %v4 = load <2 x i25>, ptr %p3, align 4
  br label %head
head:
  br i1 %arg1, label %then, label %join
then:
  br label %join
join:
  %v5 = phi <2 x i25> [ %v4, %head ], [ <i25 1, i25 0>, %then ]
  %v6 = and i32 %v0, 1
  %v7 = extractelement <2 x i25> %v5, i32 %v6
  %p8 = getelementptr inbounds [4 x i8], ptr addrspace(1) %ptr2, i32 %v0
  %p9 = getelementptr inbounds i8, ptr addrspace(1) %p8, i64 2147483648
  store volatile i25 %v7, ptr addrspace(1) %p9, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
