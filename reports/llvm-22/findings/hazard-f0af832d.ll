; miscompile (hazard) in LLVM 22.1.8: the first half of a VOPD pair overwrites a source of the second
; ldsmith check reports/llvm-22/findings/hazard-f0af832d.ll --mcpu=gfx1200 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O1, -O3, gfx1201; proved with -O0, SelectionDAG, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100

define amdgpu_kernel void @bytes_9083(ptr addrspace(1) align 4 %ptr0, ptr addrspace(1) %ptr3, i64 %arg0, i32 %arg1, ptr addrspace(1) %ptr4) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr4, i32 %v0
  %v2 = load i32, ptr addrspace(1) %p0, align 4
  %v4 = and i32 %v0, 63
  %p5 = addrspacecast ptr addrspace(1) %ptr0 to ptr
  %p6 = getelementptr [4 x i8], ptr %p5, i32 %v4
  %p7 = getelementptr i8, ptr %p6, i64 8
  %v8 = load i32, ptr %p7, align 4
  %v9 = lshr i32 %v8, 8
  %v10 = and i32 %v9, 255
  %v14 = or i32 %v2, %v10
  %v18 = call i32 @llvm.ssub.sat.i32(i32 %v14, i32 %arg1)
  %v23 = zext i32 %v18 to i64
  %v24 = shl i64 %v23, 32
  %v25 = or i64 %arg0, %v24
  store i64 %v25, ptr addrspace(1) %ptr3, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
declare i32 @llvm.ssub.sat.i32(i32, i32)
