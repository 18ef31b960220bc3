; unknown in LLVM 22.1.8: it may use flat scratch, which the function has no means to set up
; ldsmith check cases/unknown-c195b980.ll --mcpu=gfx1030 --mtriple=amdgcn-- -O2

define amdgpu_kernel void @frames_10186(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, i32 %arg2) "amdgpu-flat-work-group-size"="1,256" {
  %own0 = alloca [4 x i8], align 16, addrspace(5)
  %own1 = alloca [4 x i8], align 2, addrspace(5)
  %v2 = call i32 @llvm.amdgcn.workitem.id.x()
  %p3 = getelementptr inbounds <128 x i8>, ptr addrspace(1) %ptr0, i32 %v2
  %p4 = getelementptr inbounds <128 x i8>, ptr addrspace(1) %ptr1, i32 %v2
  %v5 = load i16, ptr addrspace(1) %p3, align 16
  store volatile i16 %v5, ptr addrspace(5) %own0, align 16
  %p6 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 16
  %v7 = load i16, ptr addrspace(1) %p6, align 16
  %p8 = getelementptr inbounds i8, ptr addrspace(5) %own0, i32 2
  store volatile i16 %v7, ptr addrspace(5) %p8, align 2
  %p9 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 32
  %v10 = load i16, ptr addrspace(1) %p9, align 16
  store volatile i16 %v10, ptr addrspace(5) %own1, align 2
  %p11 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 48
  %v12 = load i16, ptr addrspace(1) %p11, align 16
  %p13 = getelementptr inbounds i8, ptr addrspace(5) %own1, i32 2
  store volatile i16 %v12, ptr addrspace(5) %p13, align 2
  %v14 = and i32 %arg2, 1
  %v15 = trunc i32 %v14 to i1
  %p16 = select i1 %v15, ptr addrspace(5) %own0, ptr addrspace(5) %own1
  %p17 = addrspacecast ptr addrspace(5) %p16 to ptr
  %v18 = and i32 %v2, 1
  %p19 = getelementptr i16, ptr %p17, i32 %v18
  %v20 = load i16, ptr %p19, align 2
  store i16 %v20, ptr addrspace(1) %p4, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
