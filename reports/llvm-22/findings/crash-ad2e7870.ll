; crash in LLVM 22.1.8: cannot select: %85:vgpr_32(s32) = G_UADDSAT %83:vgpr, %84:vgpr
; ldsmith check reports/llvm-22/findings/crash-ad2e7870.ll --mcpu=gfx705 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx600, gfx700; proved with SelectionDAG, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @bytes_2564(ptr addrspace(1) %ptr0, i32 %arg1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = sext i32 %v0 to i64
  %p2 = getelementptr [8 x i8], ptr addrspace(1) %ptr0, i64 %v1
  %p3 = getelementptr i8, ptr addrspace(1) %p2, i64 8388600
  %v4 = load i64, ptr addrspace(1) %p3, align 4
  %v5 = call i64 @llvm.ctlz.i64(i64 %v4, i1 false)
  %v6 = icmp eq i64 %v4, 0
  %v7 = select i1 %v6, i64 576460752303423488, i64 %v5
  %v8 = ashr i64 %v7, 16
  %v9 = add i32 %v0, %arg1
  %p10 = getelementptr [8 x i8], ptr addrspace(1) %ptr2, i32 %v9
  %v11 = load i64, ptr addrspace(1) %p10, align 8
  %v12 = xor i64 %v8, %v11
  %p13 = load ptr, ptr addrspace(1) %ptr3, align 8
  %v14 = sext i32 %v0 to i64
  %p15 = getelementptr [8 x i8], ptr %p13, i64 %v14
  %p16 = getelementptr i8, ptr %p15, i64 -8388608
  store i64 %v12, ptr %p16, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.ctlz.i64(i64, i1)
