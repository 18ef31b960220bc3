; Small kernels of our own, as clang -O3 gives them for HIP, without attributes and metadata.
; None has a loop, and each LDS variable's name starts with `lds.`.

@lds.tile = internal addrspace(3) global [16 x [17 x i32]] undef, align 16
@lds.rows = internal addrspace(3) global [256 x <4 x i32>] undef, align 16

define amdgpu_kernel void @axpy(float %a, ptr addrspace(1) noalias %x, ptr addrspace(1) noalias %y, i32 %n) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %0, 8
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %1
  %cmp = icmp slt i32 %add, %n
  br i1 %cmp, label %if.then, label %if.end
if.then:
  %idxprom = sext i32 %add to i64
  %arrayidx4 = getelementptr inbounds float, ptr addrspace(1) %y, i64 %idxprom
  %arrayidx = getelementptr inbounds float, ptr addrspace(1) %x, i64 %idxprom
  %2 = load float, ptr addrspace(1) %arrayidx, align 4
  %3 = load float, ptr addrspace(1) %arrayidx4, align 4
  %4 = call float @llvm.fma.f32(float %a, float %2, float %3)
  store float %4, ptr addrspace(1) %arrayidx4, align 4
  br label %if.end
if.end:
  ret void
}

declare i32 @llvm.amdgcn.workgroup.id.x()
declare i32 @llvm.amdgcn.workitem.id.x()
declare float @llvm.fma.f32(float, float, float)
define amdgpu_kernel void @masked_pair(ptr addrspace(1) noalias %x, ptr addrspace(1) noalias %y, i32 %n) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %2 = shl i32 %0, 9
  %3 = shl nuw nsw i32 %1, 1
  %mul3 = add i32 %2, %3
  %cmp = icmp slt i32 %mul3, %n
  br i1 %cmp, label %cond.true, label %cond.end
cond.true:
  %idxprom = sext i32 %mul3 to i64
  %arrayidx = getelementptr inbounds float, ptr addrspace(1) %x, i64 %idxprom
  %4 = load float, ptr addrspace(1) %arrayidx, align 4
  br label %cond.end
cond.end:
  %cond = phi float [ %4, %cond.true ], [ 0.000000e+00, %entry ]
  %add4 = or disjoint i32 %mul3, 1
  %cmp5 = icmp slt i32 %add4, %n
  br i1 %cmp5, label %cond.true6, label %cond.end11
cond.true6:
  %idxprom8 = sext i32 %add4 to i64
  %arrayidx9 = getelementptr inbounds float, ptr addrspace(1) %x, i64 %idxprom8
  %5 = load float, ptr addrspace(1) %arrayidx9, align 4
  br label %cond.end11
cond.end11:
  %cond12 = phi float [ %5, %cond.true6 ], [ 0.000000e+00, %cond.end ]
  br i1 %cmp, label %if.then, label %if.end
if.then:
  %idxprom14 = sext i32 %mul3 to i64
  %arrayidx15 = getelementptr inbounds float, ptr addrspace(1) %y, i64 %idxprom14
  %sub = fsub float %cond, %cond12
  store float %sub, ptr addrspace(1) %arrayidx15, align 4
  br label %if.end
if.end:
  br i1 %cmp5, label %if.then18, label %if.end23
if.then18:
  %idxprom21 = sext i32 %add4 to i64
  %arrayidx22 = getelementptr inbounds float, ptr addrspace(1) %y, i64 %idxprom21
  %add19 = fadd float %cond, %cond12
  store float %add19, ptr addrspace(1) %arrayidx22, align 4
  br label %if.end23
if.end23:
  ret void
}

define amdgpu_kernel void @to_bfloat(ptr addrspace(1) noalias %x, ptr addrspace(1) noalias %y) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %0, 8
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %x, i64 %idxprom
  %2 = load i32, ptr addrspace(1) %arrayidx, align 4
  %and = and i32 %2, 2147483647
  %cmp = icmp samesign ugt i32 %and, 2139095040
  %add3 = add i32 %2, 32767
  %shr = lshr i32 %2, 16
  %and4 = and i32 %shr, 1
  %add5 = add i32 %add3, %and4
  %shr6 = lshr i32 %add5, 16
  %3 = trunc nuw i32 %shr6 to i16
  %spec.select = select i1 %cmp, i16 32704, i16 %3
  %arrayidx8 = getelementptr inbounds i16, ptr addrspace(1) %y, i64 %idxprom
  store i16 %spec.select, ptr addrspace(1) %arrayidx8, align 2
  ret void
}

define amdgpu_kernel void @unpack_nibbles(ptr addrspace(1) noalias %q, ptr addrspace(1) noalias %y, half %scale) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %0, 8
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %q, i64 %idxprom
  %2 = load i8, ptr addrspace(1) %arrayidx, align 1
  %conv = zext i8 %2 to i32
  %and = and i32 %conv, 15
  %sub = add nsw i32 %and, -8
  %conv3 = sitofp i32 %sub to half
  %vecinit = insertelement <2 x half> zeroinitializer, half %conv3, i64 0
  %shr = lshr i32 %conv, 4
  %sub5 = add nsw i32 %shr, -8
  %conv6 = sitofp i32 %sub5 to half
  %vecinit7 = insertelement <2 x half> %vecinit, half %conv6, i64 1
  %splat.splatinsert = insertelement <2 x half> zeroinitializer, half %scale, i64 0
  %splat.splat = shufflevector <2 x half> %splat.splatinsert, <2 x half> zeroinitializer, <2 x i32> zeroinitializer
  %mul8 = fmul <2 x half> %splat.splat, %vecinit7
  %arrayidx10 = getelementptr inbounds <2 x half>, ptr addrspace(1) %y, i64 %idxprom
  store <2 x half> %mul8, ptr addrspace(1) %arrayidx10, align 4
  ret void
}

define amdgpu_kernel void @requantize(ptr addrspace(1) noalias %x, ptr addrspace(1) noalias %y, i32 %shift, i32 %zero) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %2 = shl i32 %0, 10
  %3 = shl nuw nsw i32 %1, 2
  %mul3 = add i32 %2, %3
  %and = and i32 %shift, 31
  %idxprom = sext i32 %mul3 to i64
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %x, i64 %idxprom
  %arrayidx15 = getelementptr inbounds i8, ptr addrspace(1) %y, i64 %idxprom
  %4 = load <4 x i32>, ptr addrspace(1) %arrayidx, align 4
  %5 = insertelement <4 x i32> zeroinitializer, i32 %and, i64 0
  %6 = shufflevector <4 x i32> %5, <4 x i32> zeroinitializer, <4 x i32> zeroinitializer
  %7 = ashr <4 x i32> %4, %6
  %8 = insertelement <4 x i32> zeroinitializer, i32 %zero, i64 0
  %9 = shufflevector <4 x i32> %8, <4 x i32> zeroinitializer, <4 x i32> zeroinitializer
  %10 = add nsw <4 x i32> %7, %9
  %11 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %10, <4 x i32> splat (i32 -128))
  %12 = call <4 x i32> @llvm.smin.v4i32(<4 x i32> %11, <4 x i32> splat (i32 127))
  %13 = trunc nsw <4 x i32> %12 to <4 x i8>
  store <4 x i8> %13, ptr addrspace(1) %arrayidx15, align 1
  ret void
}

define amdgpu_kernel void @transpose(ptr addrspace(1) noalias %x, ptr addrspace(1) noalias %y, i32 %pitch) {
entry:
  %0 = call i32 @llvm.amdgcn.workitem.id.x()
  %shr = lshr i32 %0, 4
  %and = and i32 %shr, 15
  %and3 = and i32 %0, 15
  %mul = shl nuw nsw i32 %and, 6
  %add = or disjoint i32 %mul, %and3
  %add4 = add i32 %add, %pitch
  %idxprom = zext i32 %add4 to i64
  %arrayidx = getelementptr inbounds nuw i32, ptr addrspace(1) %x, i64 %idxprom
  %1 = load i32, ptr addrspace(1) %arrayidx, align 4
  %arrayidx6 = getelementptr inbounds nuw [17 x i32], ptr addrspace(3) @lds.tile, i32 %and
  %arrayidx8 = getelementptr inbounds nuw i32, ptr addrspace(3) %arrayidx6, i32 %and3
  store i32 %1, ptr addrspace(3) %arrayidx8, align 4
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %arrayidx10 = getelementptr inbounds nuw [17 x i32], ptr addrspace(3) @lds.tile, i32 %and3
  %arrayidx12 = getelementptr inbounds nuw i32, ptr addrspace(3) %arrayidx10, i32 %and
  %2 = load i32, ptr addrspace(3) %arrayidx12, align 4
  %idxprom15 = zext nneg i32 %add to i64
  %arrayidx16 = getelementptr inbounds nuw i32, ptr addrspace(1) %y, i64 %idxprom15
  store i32 %2, ptr addrspace(1) %arrayidx16, align 4
  ret void
}

declare void @llvm.amdgcn.s.barrier()
define amdgpu_kernel void @swizzled(ptr addrspace(1) noalias %x, ptr addrspace(1) noalias %y) {
entry:
  %0 = call i32 @llvm.amdgcn.workitem.id.x()
  %and = and i32 %0, 255
  %1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %1, 8
  %add = add i32 %mul, %0
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds <4 x i32>, ptr addrspace(1) %x, i64 %idxprom
  %2 = load <4 x i32>, ptr addrspace(1) %arrayidx, align 16
  %shr = lshr i32 %0, 3
  %and3 = and i32 %shr, 7
  %xor = xor i32 %and3, %and
  %arrayidx5 = getelementptr inbounds nuw <4 x i32>, ptr addrspace(3) @lds.rows, i32 %xor
  store <4 x i32> %2, ptr addrspace(3) %arrayidx5, align 16
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %arrayidx8.idx = shl nuw nsw i32 %and, 3
  %arrayidx8 = getelementptr inbounds nuw i8, ptr addrspace(3) @lds.rows, i32 %arrayidx8.idx
  %3 = load i16, ptr addrspace(3) %arrayidx8, align 8
  %mul9 = shl nuw nsw i32 %and, 1
  %idxprom10 = zext nneg i32 %mul9 to i64
  %arrayidx11 = getelementptr inbounds nuw i16, ptr addrspace(1) %y, i64 %idxprom10
  store i16 %3, ptr addrspace(1) %arrayidx11, align 2
  %arrayidx15 = getelementptr inbounds nuw i8, ptr addrspace(3) %arrayidx8, i32 2048
  %4 = load i16, ptr addrspace(3) %arrayidx15, align 8
  %arrayidx19 = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx11, i64 2
  store i16 %4, ptr addrspace(1) %arrayidx19, align 2
  ret void
}

define amdgpu_kernel void @stencil(ptr addrspace(1) noalias %x, ptr addrspace(1) noalias %y, i32 %n) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %0, 8
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %1
  %cmp.not = icmp slt i32 %add, %n
  br i1 %cmp.not, label %if.end, label %cleanup
if.end:
  %cmp3 = icmp sgt i32 %add, 0
  br i1 %cmp3, label %cond.true, label %cond.end
cond.true:
  %2 = zext nneg i32 %add to i64
  %3 = getelementptr i32, ptr addrspace(1) %x, i64 %2
  %arrayidx = getelementptr i8, ptr addrspace(1) %3, i64 -4
  %4 = load i32, ptr addrspace(1) %arrayidx, align 4
  br label %cond.end
cond.end:
  %cond = phi i32 [ %4, %cond.true ], [ 0, %if.end ]
  %add4 = add nsw i32 %add, 1
  %cmp5 = icmp slt i32 %add4, %n
  br i1 %cmp5, label %cond.true6, label %cond.end11
cond.true6:
  %idxprom8 = sext i32 %add4 to i64
  %arrayidx9 = getelementptr inbounds i32, ptr addrspace(1) %x, i64 %idxprom8
  %5 = load i32, ptr addrspace(1) %arrayidx9, align 4
  br label %cond.end11
cond.end11:
  %cond12 = phi i32 [ %5, %cond.true6 ], [ 0, %cond.end ]
  %idxprom13 = sext i32 %add to i64
  %arrayidx14 = getelementptr inbounds i32, ptr addrspace(1) %x, i64 %idxprom13
  %6 = load i32, ptr addrspace(1) %arrayidx14, align 4
  %mul15 = shl nsw i32 %6, 1
  %add16 = add i32 %cond12, %cond
  %add17 = add i32 %add16, %mul15
  %arrayidx19 = getelementptr inbounds i32, ptr addrspace(1) %y, i64 %idxprom13
  store i32 %add17, ptr addrspace(1) %arrayidx19, align 4
  br label %cleanup
cleanup:
  ret void
}

define amdgpu_kernel void @gather(ptr addrspace(1) noalias %at, ptr addrspace(1) noalias %table, ptr addrspace(1) noalias %y, i64 %rows) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %0, 8
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds i64, ptr addrspace(1) %at, i64 %idxprom
  %2 = load i64, ptr addrspace(1) %arrayidx, align 8
  %cmp = icmp slt i64 %2, 0
  %add4 = select i1 %cmp, i64 %rows, i64 0
  %spec.select = add nsw i64 %add4, %2
  %cmp5 = icmp slt i64 %spec.select, %rows
  br i1 %cmp5, label %cond.true, label %cond.end
cond.true:
  %arrayidx6 = getelementptr inbounds <4 x float>, ptr addrspace(1) %table, i64 %spec.select
  %3 = load <4 x float>, ptr addrspace(1) %arrayidx6, align 16
  br label %cond.end
cond.end:
  %cond = phi <4 x float> [ %3, %cond.true ], [ zeroinitializer, %entry ]
  %arrayidx8 = getelementptr inbounds <4 x float>, ptr addrspace(1) %y, i64 %idxprom
  store <4 x float> %cond, ptr addrspace(1) %arrayidx8, align 16
  ret void
}

define amdgpu_kernel void @mix(ptr addrspace(1) noalias %y, i32 %key, i32 %seed) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %0, 8
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %1
  %add2 = add i32 %key, %add
  %add3 = add i32 %add2, %seed
  %or = call i32 @llvm.fshl.i32(i32 %seed, i32 %seed, i32 13)
  %xor = xor i32 %or, %add3
  %add4 = add i32 %xor, %add3
  %or7 = call i32 @llvm.fshl.i32(i32 %xor, i32 %xor, i32 15)
  %xor8 = xor i32 %or7, %add4
  %add9 = add i32 %add4, %seed
  %mul12 = shl nsw i32 %add, 1
  %idxprom = sext i32 %mul12 to i64
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %y, i64 %idxprom
  store i32 %add9, ptr addrspace(1) %arrayidx, align 4
  %2 = xor i32 %key, %seed
  %xor14 = xor i32 %2, 466688986
  %add15 = add i32 %xor8, %xor14
  %arrayidx21 = getelementptr i8, ptr addrspace(1) %arrayidx, i64 4
  store i32 %add15, ptr addrspace(1) %arrayidx21, align 4
  ret void
}

define amdgpu_kernel void @blend(ptr addrspace(1) noalias %x, ptr addrspace(1) noalias %y) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %0, 8
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %x, i64 %idxprom
  %2 = load i32, ptr addrspace(1) %arrayidx, align 4
  %arrayidx4 = getelementptr inbounds i32, ptr addrspace(1) %y, i64 %idxprom
  %3 = load i32, ptr addrspace(1) %arrayidx4, align 4
  %and = and i32 %2, 255
  %and6 = and i32 %3, 255
  %add7 = add nuw nsw i32 %and6, 1
  %add8 = add nuw nsw i32 %add7, %and
  %shr9 = lshr i32 %add8, 1
  %shr.1 = lshr i32 %2, 8
  %and.1 = and i32 %shr.1, 255
  %shr5.1 = lshr i32 %3, 8
  %and6.1 = and i32 %shr5.1, 255
  %add7.1 = add nuw nsw i32 %and6.1, 1
  %add8.1 = add nuw nsw i32 %add7.1, %and.1
  %4 = shl nuw nsw i32 %add8.1, 7
  %shl.1 = and i32 %4, 130816
  %or.1 = or i32 %shl.1, %shr9
  %shr.2 = lshr i32 %2, 16
  %and.2 = and i32 %shr.2, 255
  %shr5.2 = lshr i32 %3, 16
  %and6.2 = and i32 %shr5.2, 255
  %add7.2 = add nuw nsw i32 %and6.2, 1
  %add8.2 = add nuw nsw i32 %add7.2, %and.2
  %5 = shl nuw nsw i32 %add8.2, 15
  %shl.2 = and i32 %5, 33488896
  %or.2 = or i32 %shl.2, %or.1
  %shr.3 = lshr i32 %2, 24
  %shr5.3 = lshr i32 %3, 24
  %add7.3 = add nuw nsw i32 %shr5.3, 1
  %add8.3 = add nuw nsw i32 %add7.3, %shr.3
  %6 = shl nuw i32 %add8.3, 23
  %shl.3 = and i32 %6, -16777216
  %or.3 = or i32 %shl.3, %or.2
  store i32 %or.3, ptr addrspace(1) %arrayidx4, align 4
  ret void
}

define amdgpu_kernel void @relu6(ptr addrspace(1) noalias %x, ptr addrspace(1) noalias %bias, ptr addrspace(1) noalias %y) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %0, 8
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds <4 x half>, ptr addrspace(1) %x, i64 %idxprom
  %2 = load <4 x half>, ptr addrspace(1) %arrayidx, align 8
  %mul8 = shl nsw i32 %add, 1
  %vecext = extractelement <4 x half> %2, i64 0
  %conv = fpext half %vecext to float
  %3 = load float, ptr addrspace(1) %bias, align 4
  %add6 = fadd float %3, %conv
  %4 = call float @llvm.maxnum.f32(float %add6, float 0.000000e+00)
  %5 = call float @llvm.minnum.f32(float %4, float 6.000000e+00)
  %conv7 = fptrunc float %5 to half
  %idxprom10 = sext i32 %mul8 to i64
  %arrayidx11 = getelementptr inbounds half, ptr addrspace(1) %y, i64 %idxprom10
  store half %conv7, ptr addrspace(1) %arrayidx11, align 2
  %vecext.1 = extractelement <4 x half> %2, i64 1
  %conv.1 = fpext half %vecext.1 to float
  %arrayidx5.1 = getelementptr inbounds nuw i8, ptr addrspace(1) %bias, i64 4
  %6 = load float, ptr addrspace(1) %arrayidx5.1, align 4
  %add6.1 = fadd float %6, %conv.1
  %7 = call float @llvm.maxnum.f32(float %add6.1, float 0.000000e+00)
  %8 = call float @llvm.minnum.f32(float %7, float 6.000000e+00)
  %conv7.1 = fptrunc float %8 to half
  %9 = sext i32 %mul8 to i64
  %10 = getelementptr half, ptr addrspace(1) %y, i64 %9
  %arrayidx11.1 = getelementptr i8, ptr addrspace(1) %10, i64 2
  store half %conv7.1, ptr addrspace(1) %arrayidx11.1, align 2
  ret void
}

declare float @llvm.maxnum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
define amdgpu_kernel void @add_wide(ptr addrspace(1) noalias %x, ptr addrspace(1) noalias %y, i64 %low, i64 %high) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %2 = shl i32 %0, 9
  %3 = shl nuw nsw i32 %1, 1
  %mul3 = add i32 %2, %3
  %idxprom = sext i32 %mul3 to i64
  %arrayidx = getelementptr inbounds i64, ptr addrspace(1) %x, i64 %idxprom
  %4 = load i64, ptr addrspace(1) %arrayidx, align 8
  %add4 = add i64 %4, %low
  %arrayidx7 = getelementptr inbounds i64, ptr addrspace(1) %y, i64 %idxprom
  store i64 %add4, ptr addrspace(1) %arrayidx7, align 8
  %add9 = or disjoint i32 %mul3, 1
  %idxprom10 = sext i32 %add9 to i64
  %arrayidx11 = getelementptr inbounds i64, ptr addrspace(1) %x, i64 %idxprom10
  %5 = load i64, ptr addrspace(1) %arrayidx11, align 8
  %add12 = add i64 %5, %high
  %cmp = icmp ult i64 %add4, %low
  %conv = zext i1 %cmp to i64
  %add13 = add i64 %add12, %conv
  %arrayidx17 = getelementptr inbounds i64, ptr addrspace(1) %y, i64 %idxprom10
  store i64 %add13, ptr addrspace(1) %arrayidx17, align 8
  ret void
}

define amdgpu_kernel void @pack_mask(ptr addrspace(1) noalias %x, ptr addrspace(1) noalias %y, i8 %limit) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %0, 8
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %1
  %mul3 = shl nsw i32 %add, 2
  %idxprom = sext i32 %mul3 to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %x, i64 %idxprom
  %2 = load i8, ptr addrspace(1) %arrayidx, align 1
  %cmp6 = icmp ugt i8 %2, %limit
  %3 = zext i1 %cmp6 to i8
  %4 = sext i32 %mul3 to i64
  %5 = getelementptr i8, ptr addrspace(1) %x, i64 %4
  %arrayidx.1 = getelementptr i8, ptr addrspace(1) %5, i64 1
  %6 = load i8, ptr addrspace(1) %arrayidx.1, align 1
  %cmp6.1 = icmp ugt i8 %6, %limit
  %7 = select i1 %cmp6.1, i8 2, i8 0
  %conv9.1 = or disjoint i8 %7, %3
  %8 = sext i32 %mul3 to i64
  %9 = getelementptr i8, ptr addrspace(1) %x, i64 %8
  %arrayidx.2 = getelementptr i8, ptr addrspace(1) %9, i64 2
  %10 = load i8, ptr addrspace(1) %arrayidx.2, align 1
  %cmp6.2 = icmp ugt i8 %10, %limit
  %11 = select i1 %cmp6.2, i8 4, i8 0
  %conv9.2 = or disjoint i8 %conv9.1, %11
  %12 = sext i32 %mul3 to i64
  %13 = getelementptr i8, ptr addrspace(1) %x, i64 %12
  %arrayidx.3 = getelementptr i8, ptr addrspace(1) %13, i64 3
  %14 = load i8, ptr addrspace(1) %arrayidx.3, align 1
  %cmp6.3 = icmp ugt i8 %14, %limit
  %15 = select i1 %cmp6.3, i8 8, i8 0
  %conv9.3 = or disjoint i8 %conv9.2, %15
  %idxprom10 = sext i32 %add to i64
  %arrayidx11 = getelementptr inbounds i8, ptr addrspace(1) %y, i64 %idxprom10
  store i8 %conv9.3, ptr addrspace(1) %arrayidx11, align 1
  ret void
}

define amdgpu_kernel void @dot_bytes(ptr addrspace(1) noalias %x, ptr addrspace(1) noalias %w, ptr addrspace(1) noalias %y) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %0, 8
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds <4 x i8>, ptr addrspace(1) %x, i64 %idxprom
  %2 = load <4 x i8>, ptr addrspace(1) %arrayidx, align 4
  %and = and i32 %1, 31
  %idxprom4 = zext nneg i32 %and to i64
  %arrayidx5 = getelementptr inbounds nuw <4 x i8>, ptr addrspace(1) %w, i64 %idxprom4
  %3 = load <4 x i8>, ptr addrspace(1) %arrayidx5, align 4
  %4 = sext <4 x i8> %2 to <4 x i32>
  %5 = sext <4 x i8> %3 to <4 x i32>
  %6 = mul nsw <4 x i32> %5, %4
  %arrayidx21 = getelementptr inbounds i32, ptr addrspace(1) %y, i64 %idxprom
  %7 = load i32, ptr addrspace(1) %arrayidx21, align 4
  %8 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %6)
  %op.rdx = add i32 %8, %7
  store i32 %op.rdx, ptr addrspace(1) %arrayidx21, align 4
  ret void
}

define amdgpu_kernel void @sort_pair(ptr addrspace(1) noalias %keys, i32 %step, i32 %down) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %0, 8
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %1
  %xor = xor i32 %step, %add
  %cmp = icmp ugt i32 %xor, %add
  br i1 %cmp, label %if.then, label %if.end12
if.then:
  %idxprom = zext i32 %add to i64
  %arrayidx = getelementptr inbounds nuw i32, ptr addrspace(1) %keys, i64 %idxprom
  %2 = load i32, ptr addrspace(1) %arrayidx, align 4
  %idxprom2 = zext i32 %xor to i64
  %arrayidx3 = getelementptr inbounds nuw i32, ptr addrspace(1) %keys, i64 %idxprom2
  %3 = load i32, ptr addrspace(1) %arrayidx3, align 4
  %cmp4 = icmp ugt i32 %2, %3
  %and = and i32 %down, %add
  %4 = icmp ne i32 %and, 0
  %cmp6 = xor i1 %4, %cmp4
  br i1 %cmp6, label %if.then7, label %if.end12
if.then7:
  store i32 %3, ptr addrspace(1) %arrayidx, align 4
  store i32 %2, ptr addrspace(1) %arrayidx3, align 4
  br label %if.end12
if.end12:
  ret void
}

define amdgpu_kernel void @to_float8(ptr addrspace(1) noalias %x, ptr addrspace(1) noalias %y) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %0, 8
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds i32, ptr addrspace(1) %x, i64 %idxprom
  %2 = load i32, ptr addrspace(1) %arrayidx, align 4
  %shr = lshr i32 %2, 23
  %and = and i32 %shr, 255
  %cmp = icmp samesign ult i32 %and, 121
  br i1 %cmp, label %cond.end12, label %cond.false
cond.false:
  %shr3 = lshr i32 %2, 20
  %and4 = and i32 %shr3, 7
  %shr5 = lshr i32 %2, 19
  %and6 = and i32 %shr5, 1
  %cmp8 = icmp samesign ugt i32 %and, 135
  %sub = shl nuw nsw i32 %and, 3
  %shl = or disjoint i32 %and6, -960
  %add7 = add nuw nsw i32 %shl, %and4
  %add11 = add nsw i32 %add7, %sub
  %3 = call i32 @llvm.umin.i32(i32 %add11, i32 126)
  %spec.select = select i1 %cmp8, i32 126, i32 %3
  br label %cond.end12
cond.end12:
  %cond13 = phi i32 [ 0, %entry ], [ %spec.select, %cond.false ]
  %shr14 = lshr i32 %2, 24
  %and15 = and i32 %shr14, 128
  %or = or disjoint i32 %cond13, %and15
  %conv = trunc nuw i32 %or to i8
  %arrayidx22 = getelementptr inbounds i8, ptr addrspace(1) %y, i64 %idxprom
  store i8 %conv, ptr addrspace(1) %arrayidx22, align 1
  ret void
}

define amdgpu_kernel void @planes(ptr addrspace(1) noalias %rgb, ptr addrspace(1) noalias %y, i32 %plane) {
entry:
  %0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %0, 8
  %1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %1
  %mul3 = mul nsw i32 %add, 3
  %idxprom = sext i32 %mul3 to i64
  %arrayidx = getelementptr inbounds i8, ptr addrspace(1) %rgb, i64 %idxprom
  %2 = load i8, ptr addrspace(1) %arrayidx, align 1
  %arrayidx7 = getelementptr i8, ptr addrspace(1) %arrayidx, i64 1
  %3 = load i8, ptr addrspace(1) %arrayidx7, align 1
  %arrayidx11 = getelementptr i8, ptr addrspace(1) %arrayidx, i64 2
  %4 = load i8, ptr addrspace(1) %arrayidx11, align 1
  %conv = zext i8 %2 to i16
  %conv12 = zext i8 %3 to i16
  %mul13 = shl nuw nsw i16 %conv12, 1
  %add14 = add nuw nsw i16 %mul13, %conv
  %conv15 = zext i8 %4 to i16
  %add16 = add nuw nsw i16 %add14, %conv15
  %shr = lshr i16 %add16, 2
  %conv17 = trunc nuw i16 %shr to i8
  %idxprom18 = sext i32 %add to i64
  %arrayidx19 = getelementptr inbounds i8, ptr addrspace(1) %y, i64 %idxprom18
  store i8 %conv17, ptr addrspace(1) %arrayidx19, align 1
  %cmp = icmp ugt i8 %2, %4
  %sub = sub nuw i8 %2, %4
  %sub26 = sub nuw i8 %4, %2
  %cond = select i1 %cmp, i8 %sub, i8 %sub26
  %add28 = add nsw i32 %plane, %add
  %idxprom29 = sext i32 %add28 to i64
  %arrayidx30 = getelementptr inbounds i8, ptr addrspace(1) %y, i64 %idxprom29
  store i8 %cond, ptr addrspace(1) %arrayidx30, align 1
  ret void
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.smin.v4i32(<4 x i32>, <4 x i32>)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
