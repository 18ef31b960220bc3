; unknown in LLVM 22.1.8: the answer depends on a lane that the work-item cannot have
; ldsmith check reports/llvm-22/undecided/unknown-e4b5ce8d.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O2

@staging_4835.lds0 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_4835(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, i32 %arg2, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) "amdgpu-flat-work-group-size"="1,32" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr i32, ptr addrspace(1) %ptr0, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p1, ptr addrspace(3) @staging_4835.lds0, i32 1, i32 256, i32 0)
  %v2 = add i32 %v0, 64
  %p3 = getelementptr i32, ptr addrspace(3) @staging_4835.lds0, i32 %v2
  %v4 = load i32, ptr addrspace(3) %p3, align 4
  %v5 = add i32 %v0, %v4
  %p6 = getelementptr i32, ptr addrspace(1) %ptr1, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p6, ptr addrspace(3) @staging_4835.lds0, i32 4, i32 128, i32 0)
  %v7 = add i32 %v0, 64
  %p8 = getelementptr i32, ptr addrspace(3) @staging_4835.lds0, i32 %v7
  %v9 = load i32, ptr addrspace(3) %p8, align 4
  %v10 = add i32 %v5, %v9
  %v11 = icmp ne i32 %arg2, 0
  br i1 %v11, label %stage4, label %after4
stage4:
  %p12 = getelementptr i32, ptr addrspace(1) %ptr3, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p12, ptr addrspace(3) @staging_4835.lds0, i32 4, i32 0, i32 0)
  br label %after4
after4:
  %v13 = add i32 %v0, 64
  %p14 = getelementptr i32, ptr addrspace(3) @staging_4835.lds0, i32 %v13
  %v15 = load i32, ptr addrspace(3) %p14, align 4
  %v16 = add i32 %v10, %v15
  %p17 = getelementptr i32, ptr addrspace(1) %ptr4, i32 %v0
  store i32 %v16, ptr addrspace(1) %p17, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
