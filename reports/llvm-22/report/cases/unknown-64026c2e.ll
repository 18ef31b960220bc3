; unknown in LLVM 22.1.8: it could not be ruled out that a load from another lane's address is stray
; ldsmith check cases/unknown-64026c2e.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @indices_11259(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, ptr noalias %ptr2, i32 %arg3) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %p3 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 48
  %v4 = load i32, ptr addrspace(1) %p3, align 16
  %v5 = sub nuw nsw i32 %v4, %arg3
  %p6 = getelementptr <256 x i8>, ptr %ptr2, i32 %v0
  %p7 = getelementptr inbounds i16, ptr %p6, i32 %v5
  %p8 = getelementptr inbounds i8, ptr %p7, i64 4096
  %v9 = load i16, ptr %p8, align 2
  store i16 %v9, ptr addrspace(1) %p2, align 16
  %v10 = add nuw i32 %v5, 4
  %v11 = sext i32 %v10 to i64
  %p12 = getelementptr inbounds i16, ptr %p6, i64 %v11
  %v13 = load i16, ptr %p12, align 2
  %p14 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 16
  store i16 %v13, ptr addrspace(1) %p14, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
