; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-d012c28c.ll --mcpu=gfx600 --mtriple=amdgcn-- -O2
; also fails with -O0, -O1, -O3, gfx700; proved with GlobalISel, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_2560(i32 %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = add i32 %v0, %arg0
  %p2 = getelementptr [8 x i8], ptr addrspace(1) %ptr1, i32 %v1
  %v3 = load <4 x half>, ptr addrspace(1) %p2, align 4
  %v4 = and i32 %v0, 3
  %v5 = insertelement <4 x half> %v3, half 1.0, i32 %v4
  %v6 = sub i32 1023, %v0
  %p7 = getelementptr [8 x i8], ptr addrspace(1) %ptr2, i32 %v6
  %v8 = load <4 x half>, ptr addrspace(1) %p7, align 8
  %v9 = fcmp ugt <4 x half> %v5, <half 0.0, half 0.0, half 0.0, half 0.0>
  %v10 = select <4 x i1> %v9, <4 x half> %v5, <4 x half> <half 0.0, half 0.0, half 0.0, half 0.0>
  %v11 = fcmp ult <4 x half> %v10, %v8
  %v12 = select <4 x i1> %v11, <4 x half> %v10, <4 x half> %v8
  %v13 = zext i32 %v0 to i64
  %p14 = getelementptr [8 x i8], ptr addrspace(1) %ptr3, i64 %v13
  %p15 = getelementptr i8, ptr addrspace(1) %p14, i64 24
  store <4 x half> %v12, ptr addrspace(1) %p15, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
