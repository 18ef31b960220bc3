; miscompile (missing-wait) in LLVM 22.1.8: the load into LDS on line 14 may still be on its way: vmcnt(0) is missing
; ldsmith check reports/llvm-22/findings/missing-wait-e7a89756.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1030, gfx906, gfx900; proved with SelectionDAG

@staging_3443.lds1 = internal addrspace(3) global [512 x i8] undef, align 16
@staging_3443.lds2 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_3443(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr6) "amdgpu-flat-work-group-size"="1,32" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr i32, ptr addrspace(1) %ptr0, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p1, ptr addrspace(3) @staging_3443.lds2, i32 2, i32 0, i32 0)
  %v2 = add i32 %v0, 0
  %p3 = getelementptr i32, ptr addrspace(3) @staging_3443.lds2, i32 %v2
  %v4 = load i32, ptr addrspace(3) %p3, align 4
  %v8 = add i32 %v0, 0
  %p9 = getelementptr i32, ptr addrspace(3) @staging_3443.lds1, i32 %v8
  %v10 = load i32, ptr addrspace(3) %p9, align 4
  %v11 = add i32 %v4, %v10
  store i32 %v11, ptr addrspace(1) %ptr6, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
