; miscompile (missing-wait) in LLVM 22.1.8: v1 may still belong to the instruction on line 16: lgkmcnt(0) is missing
; ldsmith check reports/llvm-22/findings/missing-wait-26e41ea5.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1030, gfx906, gfx900

@staging_378.lds2 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_378(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr4, ptr addrspace(3) %ptr5) "amdgpu-flat-work-group-size"="1,32" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v4 = load i32, ptr addrspace(3) %ptr5, align 4
  %p6 = getelementptr i32, ptr addrspace(1) %ptr1, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p6, ptr addrspace(3) @staging_378.lds2, i32 2, i32 256, i32 0)
  store i32 %v4, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
