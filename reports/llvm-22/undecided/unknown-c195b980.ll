; unknown in LLVM 22.1.8: it may use flat scratch, which the function has no means to set up
; ldsmith check reports/llvm-22/undecided/unknown-c195b980.ll --mcpu=gfx1011 --mtriple=amdgcn-- -O2

define amdgpu_kernel void @frames_2547(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, i32 %arg2) {
  %own0 = alloca [2052 x i8], align 4, addrspace(5)
  %own1 = alloca [2052 x i8], align 16, addrspace(5)
  %v2 = call i32 @llvm.amdgcn.workitem.id.x()
  %p3 = getelementptr inbounds <128 x i8>, ptr addrspace(1) %ptr0, i32 %v2
  %p4 = getelementptr inbounds <128 x i8>, ptr addrspace(1) %ptr1, i32 %v2
  %v5 = load i32, ptr addrspace(1) %p3, align 16
  %p6 = getelementptr inbounds i8, ptr addrspace(5) %own0, i32 2044
  store volatile i32 %v5, ptr addrspace(5) %p6, align 4
  %p7 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 16
  %v8 = load i32, ptr addrspace(1) %p7, align 16
  %p9 = getelementptr inbounds i8, ptr addrspace(5) %own0, i32 2048
  store volatile i32 %v8, ptr addrspace(5) %p9, align 4
  %p10 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 32
  %v11 = load i32, ptr addrspace(1) %p10, align 16
  %p12 = getelementptr inbounds i8, ptr addrspace(5) %own1, i32 2044
  store volatile i32 %v11, ptr addrspace(5) %p12, align 4
  %p13 = getelementptr inbounds i8, ptr addrspace(1) %p3, i64 48
  %v14 = load i32, ptr addrspace(1) %p13, align 16
  %p15 = getelementptr inbounds i8, ptr addrspace(5) %own1, i32 2048
  store volatile i32 %v14, ptr addrspace(5) %p15, align 16
  %v16 = and i32 %arg2, 1
  %v17 = trunc i32 %v16 to i1
  %p18 = select i1 %v17, ptr addrspace(5) %own0, ptr addrspace(5) %own1
  %p19 = addrspacecast ptr addrspace(5) %p18 to ptr
  %p20 = getelementptr inbounds i8, ptr %p19, i64 2044
  %v21 = load i32, ptr %p20, align 4
  store i32 %v21, ptr addrspace(1) %p4, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
