; miscompile (missing-wait) in LLVM 22.1.8: the load into LDS on line 15 may still be on its way: vmcnt(0) is missing
; ldsmith check cases/missing-wait-e7a89756.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1030, gfx906, gfx900; proved with SelectionDAG

@staging_2359.lds0 = internal addrspace(3) global [512 x i8] undef, align 16
@staging_2359.lds2 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_2359(i32 %arg0, ptr addrspace(1) %ptr3, i32 %arg4, ptr addrspace(1) %ptr0) "amdgpu-flat-work-group-size"="1,32" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp ne i32 %arg0, 0
  br i1 %v1, label %stage0, label %after0
stage0:
  br label %after0
after0:
  %v4 = add i32 %v0, 0
  %p5 = getelementptr i32, ptr addrspace(3) @staging_2359.lds2, i32 %v4
  %v6 = load i32, ptr addrspace(3) %p5, align 4
  %p12 = getelementptr i32, ptr addrspace(1) %ptr3, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p12, ptr addrspace(3) @staging_2359.lds0, i32 2, i32 128, i32 0)
  %v13 = icmp ne i32 %arg4, 0
  br i1 %v13, label %stage5, label %after5
stage5:
  br label %after5
after5:
  %v15 = add i32 %v0, 32
  %p16 = getelementptr i32, ptr addrspace(3) @staging_2359.lds0, i32 %v15
  %v17 = load i32, ptr addrspace(3) %p16, align 4
  %v18 = add i32 %v6, %v17
  store i32 %v18, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
