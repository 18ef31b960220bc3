; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-a65d0f53.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; wrong from the pass 'remove-loads-into-fake-uses' on
; proved with -O0, -O1

define amdgpu_kernel void @indices_9209(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, ptr addrspace(1) noalias %ptr2) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p1 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %p3 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 48
  %v4 = load i32, ptr addrspace(1) %p3, align 16
  %v5 = add nsw i32 %v4, %v0
  %p6 = getelementptr inbounds <256 x i8>, ptr addrspace(1) %ptr2, i32 %v0
  %v7 = sext i32 %v5 to i64
  %p8 = getelementptr <4 x i32>, ptr addrspace(1) %p6, i64 %v7
  %v9 = load <4 x i32>, ptr addrspace(1) %p8, align 16
  store <4 x i32> %v9, ptr addrspace(1) %p2, align 16
  %v10 = add i32 %v5, -4
  %p11 = getelementptr <4 x i32>, ptr addrspace(1) %p6, i32 %v10
  %v12 = load <4 x i32>, ptr addrspace(1) %p11, align 16
  %p13 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 16
  store <4 x i32> %v12, ptr addrspace(1) %p13, align 16
  %v14 = xor i32 %v5, 1
  %p15 = getelementptr inbounds <4 x i32>, ptr addrspace(1) %p6, i32 %v14
  %v16 = load <4 x i32>, ptr addrspace(1) %p15, align 16
  %p17 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 32
  store <4 x i32> %v16, ptr addrspace(1) %p17, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
