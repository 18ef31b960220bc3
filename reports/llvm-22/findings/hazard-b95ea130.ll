; miscompile (hazard) in LLVM 22.1.8: a clause that XNACK may replay overwrites its own operands (line 187): 1 more wait states are needed
; ldsmith check reports/llvm-22/findings/hazard-b95ea130.ll --mcpu=gfx801 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O3; proved with -O0, -O1, SelectionDAG, gfx700, gfx803, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @access_4384(ptr %ptr0, ptr addrspace(3) %ptr4, ptr addrspace(1) %ptr5, ptr %ptr6) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p1 = getelementptr [128 x i8], ptr %ptr0, i32 %v0
  %v2 = load <7 x i32>, ptr %p1, align 16
  %p7 = getelementptr i8, ptr %p1, i64 28
  %v8 = load <7 x i32>, ptr %p7, align 4
  %v13 = load <7 x i32>, ptr %ptr6, align 1
  %v14 = xor <7 x i32> %v2, %v13
  %v15 = or <7 x i32> %v8, %v8
  store <7 x i32> %v14, ptr addrspace(1) %ptr5, align 16
  store <7 x i32> %v15, ptr addrspace(3) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
