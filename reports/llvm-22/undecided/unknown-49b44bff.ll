; unknown in LLVM 22.1.8: the time ran out while executing the machine code
; ldsmith check reports/llvm-22/undecided/unknown-49b44bff.ll --mcpu=gfx810 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel

define amdgpu_kernel void @access_9266(i32 %arg0, ptr addrspace(4) %ptr1, ptr addrspace(1) %ptr2) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = add i32 %v0, %arg0
  %v2 = sext i32 %v1 to i64
  %p3 = getelementptr [64 x i8], ptr addrspace(4) %ptr1, i64 %v2
  %p4 = getelementptr i8, ptr addrspace(4) %p3, i64 2
  %v5 = load <8 x i32>, ptr addrspace(4) %p4, align 2
  %p6 = getelementptr i8, ptr addrspace(4) %p3, i64 34
  %v7 = load <8 x i32>, ptr addrspace(4) %p6, align 2
  %p8 = load ptr, ptr addrspace(1) %ptr2, align 8
  %p9 = getelementptr [64 x i8], ptr %p8, i32 %v0
  %p10 = getelementptr i8, ptr %p9, i64 5
  store <8 x i32> %v7, ptr %p10, align 1
  %p11 = getelementptr i8, ptr %p9, i64 37
  store <8 x i32> %v5, ptr %p11, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
