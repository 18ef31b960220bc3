; miscompile (addressing) in LLVM 22.1.8: a scratch register offset is negative, but the hardware reads it as unsigned
; ldsmith check reports/llvm-22/findings/addressing-f50195ed.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O1
; also fails with -O0, -O2, -O3, gfx700, gfx803, gfx942, gfx1100; proved with GlobalISel

define amdgpu_kernel void @private_534(ptr addrspace(1) %ptr0, i32 %arg1, ptr addrspace(6) %ptr2, i32 %arg3, ptr addrspace(6) %ptr4, ptr align 4 %ptr5) {
  %own0 = alloca [8 x i32], align 4, addrspace(5)
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = or i32 %v1, 16
  %v3 = zext i32 %v2 to i64
  %p4 = getelementptr [1 x i8], ptr addrspace(1) %ptr0, i64 %v3
  %p5 = getelementptr i8, ptr addrspace(1) %p4, i64 4
  %v6 = load i8, ptr addrspace(1) %p5, align 1
  call void @llvm.memset.p5.i32(ptr addrspace(5) align 4 %own0, i8 %v6, i32 32, i1 false)
  %p7 = getelementptr [4 x i8], ptr addrspace(6) %ptr2, i32 %arg1
  %p8 = getelementptr i8, ptr addrspace(6) %p7, i32 8
  %v9 = load i32, ptr addrspace(6) %p8, align 4
  %p10 = getelementptr i8, ptr addrspace(5) %own0, i32 %v9
  %p11 = getelementptr i8, ptr addrspace(5) %p10, i32 -4
  store i32 1023, ptr addrspace(5) %p11, align 4
  %v12 = and i32 %arg3, 7
  %p13 = getelementptr <4 x i8>, ptr addrspace(5) %own0, i32 %v12
  store i32 536870911, ptr addrspace(5) %p13, align 4
  %p14 = getelementptr [4 x i8], ptr addrspace(6) %ptr4, i32 %v1
  %v15 = load i32, ptr addrspace(6) %p14, align 4
  %p16 = getelementptr i8, ptr addrspace(5) %own0, i32 %v15
  %p17 = getelementptr i8, ptr addrspace(5) %p16, i32 4
  %v18 = load <2 x half>, ptr addrspace(5) %p17, align 4
  %p19 = getelementptr [4 x i8], ptr %ptr5, i32 %v1
  %p20 = getelementptr i8, ptr %p19, i64 4
  store <2 x half> %v18, ptr %p20, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.memset.p5.i32(ptr addrspace(5), i8, i32, i1)
