; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-ce9188b1.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906

define amdgpu_kernel void @real_18007(ptr addrspace(1) %x, ptr addrspace(1) %bias, ptr addrspace(1) %y, ptr addrspace(1) %m0.ptr0, ptr addrspace(1) align 4 %m0.ptr1, ptr addrspace(1) %m1.ptr0) {
entry:
  %_0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %_0, 8
  %_1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %_1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr <4 x half>, ptr addrspace(1) %x, i64 %idxprom
  %_2 = load <4 x half>, ptr addrspace(1) %arrayidx, align 8
  %mul8 = shl i32 %add, 1
  %vecext = extractelement <4 x half> %_2, i64 0
  %conv = fpext half %vecext to float
  %_3 = load float, ptr addrspace(1) %bias, align 4
  %add6 = fadd float %_3, %conv
  %_4 = call float @llvm.maxnum.f32(float %add6, float 0.000000e+00)
  %_5 = call float @llvm.minnum.f32(float %_4, float 6.000000e+00)
  %conv7 = fptrunc float %_5 to half
  %idxprom10 = sext i32 %mul8 to i64
  %arrayidx11 = getelementptr half, ptr addrspace(1) %y, i64 %idxprom10
  store half %conv7, ptr addrspace(1) %arrayidx11, align 2
  %vecext.1 = extractelement <4 x half> %_2, i64 1
  %conv.1 = fpext half %vecext.1 to float
  %arrayidx5.1 = getelementptr i8, ptr addrspace(1) %bias, i64 4
  %_6 = load float, ptr addrspace(1) %arrayidx5.1, align 4
  %add6.1 = fadd float %_6, %conv.1
  %_7 = call float @llvm.maxnum.f32(float %add6.1, float 0.000000e+00)
  %m2.v0 = fneg float %_7
  %_8 = call float @llvm.minnum.f32(float %m2.v0, float 6.000000e+00)
  %m0.v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %m0.v1 = or i32 %m0.v0, 64
  %m0.v2 = zext i32 %m0.v1 to i64
  %m0.p3 = getelementptr [4 x i8], ptr addrspace(1) %m0.ptr0, i64 %m0.v2
  %m0.v4 = load float, ptr addrspace(1) %m0.p3, align 4
  %m0.v5 = fmul float %_8, %m0.v4
  %m0.p6 = getelementptr [4 x i8], ptr addrspace(1) %m0.ptr1, i32 %m0.v0
  %m0.p7 = getelementptr i8, ptr addrspace(1) %m0.p6, i64 8
  %m0.v8 = load float, ptr addrspace(1) %m0.p7, align 4
  %m0.v9 = call float @llvm.fabs.f32(float %m0.v8)
  %m0.v10 = fmul float %m0.v5, %m0.v9
  %conv7.1 = fptrunc float %m0.v10 to half
  %_9 = sext i32 %mul8 to i64
  %m1.v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %m1.v1 = or i32 %m1.v0, 16
  %m1.v2 = zext i32 %m1.v1 to i64
  %m1.p3 = getelementptr [8 x i8], ptr addrspace(1) %m1.ptr0, i64 %m1.v2
  %m1.p4 = getelementptr i8, ptr addrspace(1) %m1.p3, i64 16777208
  %m1.v5 = load i64, ptr addrspace(1) %m1.p4, align 8
  %m1.v6 = and i64 %m1.v5, 63
  %m1.v7 = shl i64 %_9, %m1.v6
  %_10 = getelementptr half, ptr addrspace(1) %y, i64 %m1.v7
  %arrayidx11.1 = getelementptr i8, ptr addrspace(1) %_10, i64 2
  store half %conv7.1, ptr addrspace(1) %arrayidx11.1, align 2
  ret void
}

declare float @llvm.fabs.f32(float)
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
declare i32 @llvm.amdgcn.workgroup.id.x()
declare i32 @llvm.amdgcn.workitem.id.x()
