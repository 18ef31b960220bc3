<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="ldsmith" tests="69" skipped="0" failures="68" errors="0">
    <testsuite name="ldsmith" tests="69" skipped="0" errors="0" failures="68" time="240.723">
        <testcase name="is whole and decided" classname="ldsmith.campaign"/>
        <testcase name="value-5433b731" classname="ldsmith.findings">
            <failure message="add, mul, compiled with a dot product" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-5433b731.ll --mcpu=gfx1153 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @dot4_13179(ptr addrspace(1) %ptr1, i8 %arg3, i8 %arg4, i8 %arg5, i8 %arg6, i8 %arg7) {
  %v19 = mul i8 %arg6, %arg7
  %v26 = mul i8 %arg5, %arg4
  %v34 = and i8 %arg3, %v19
  %v35 = add i8 %v34, %v26
  store i8 %v35, ptr addrspace(1) %ptr1, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-483ced77" classname="ldsmith.findings">
            <failure message="32-bit constant pointers" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-483ced77.ll --mcpu=gfx803 --mtriple=amdgcn-amd-amdhsa -O3
define amdgpu_kernel void @branch_15762(ptr addrspace(1) %ptr1, ptr addrspace(6) %ptr3) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p0 = getelementptr [4 x i8], ptr addrspace(6) %ptr3, i32 %v0
  %v3 = load i32, ptr addrspace(6) %p0, align 4
  store i32 %v3, ptr addrspace(1) %ptr1, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
</failure>
        </testcase>
        <testcase name="value-58e86c6f" classname="ldsmith.findings">
            <failure message="float arithmetic" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-58e86c6f.ll --mcpu=gfx701 --mtriple=amdgcn-- -O2
define amdgpu_kernel void @clamp_6960(ptr addrspace(1) %ptr2, half %arg0) {
  %v3 = fmul half %arg0, %arg0
  %v6 = fadd half %v3, %arg0
  store half %v6, ptr addrspace(1) %ptr2, align 2
  ret void
}
</failure>
        </testcase>
        <testcase name="value-1db518c9" classname="ldsmith.findings">
            <failure message="the sign of a zero in fcmp" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-1db518c9.ll --mcpu=gfx602 --mtriple=amdgcn-- -O3
define amdgpu_kernel void @clamp_8885(ptr addrspace(1) %ptr2, float %arg0) {
  %v4 = fcmp ogt float %arg0, -0.0
  %v5 = select i1 %v4, float %arg0, float -0.0
  store float %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-4d996cf2" classname="ldsmith.findings">
            <failure message="a cast pointer" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-4d996cf2.ll --mcpu=gfx1013 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @buffer_5071(ptr addrspace(3) %ptr3, ptr addrspace(1) %ptr0, ptr addrspace(3) %ptr1, &lt;4 x i32&gt; %arg2) {
  %p8 = addrspacecast ptr addrspace(3) %ptr3 to ptr
  %p9 = getelementptr i8, ptr %p8, i64 6
  store &lt;4 x i32&gt; %arg2, ptr %p9, align 2
  %v12 = load &lt;4 x i32&gt;, ptr addrspace(3) %ptr1, align 4
  store &lt;4 x i32&gt; %v12, ptr addrspace(1) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-046484b3" classname="ldsmith.findings">
            <failure message="GlobalISel: moving bits" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-046484b3.ll --mcpu=gfx1151 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @halves_7288(ptr addrspace(1) %ptr4, i16 %arg1, &lt;2 x i16&gt; %arg2) {
  %v9 = insertelement &lt;2 x i16&gt; %arg2, i16 %arg1, i32 1
  %v10 = zext &lt;2 x i16&gt; %v9 to &lt;2 x i64&gt;
  store &lt;2 x i64&gt; %v10, ptr addrspace(1) %ptr4, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="value-feebff2a" classname="ldsmith.findings">
            <failure message="GlobalISel: a phi" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-feebff2a.ll --mcpu=gfx704 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @branch_10708(ptr addrspace(1) %ptr0) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %v1 = icmp ult i32 %v0, 255
  br i1 %v1, label %then, label %else
then:
  br label %join
else:
  br label %join
join:
  %v2 = phi i32 [ -1, %then ], [ -256, %else ]
  store i32 %v2, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
</failure>
        </testcase>
        <testcase name="value-5fe57f9a" classname="ldsmith.findings">
            <failure message="GlobalISel: the sign of a zero in fcmp" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-5fe57f9a.ll --mcpu=gfx702 --mtriple=amdgcn-amd-amdhsa -O0 --global-isel
define amdgpu_kernel void @clamp_23(ptr addrspace(1) %ptr1, float %arg0) {
  %v7 = fcmp ogt float %arg0, 0.0
  %v8 = select i1 %v7, float %arg0, float 0.0
  store float %v8, ptr addrspace(1) %ptr1, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-8276835e" classname="ldsmith.findings">
            <failure message="amdgcn.fmed3, compiled with a clamp modifier" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-8276835e.ll --mcpu=gfx1152 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @clamp_14832(ptr addrspace(1) %ptr2, float %arg0) &quot;amdgpu-dx10-clamp&quot;=&quot;false&quot; {
  %v5 = call float @llvm.amdgcn.fmed3.f32(float 1.0, float 0.0, float %arg0)
  store float %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare float @llvm.amdgcn.fmed3.f32(float, float, float)
</failure>
        </testcase>
        <testcase name="value-829366bf" classname="ldsmith.findings">
            <failure message="a phi" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-829366bf.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2
define amdgpu_kernel void @branch_8745(i1 %arg1, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2) {
head:
  %v3 = load &lt;2 x half&gt;, ptr addrspace(1) %ptr2, align 4
  br i1 %arg1, label %then, label %join
then:
  br label %join
join:
  %v7 = phi &lt;2 x half&gt; [ %v3, %head ], [ &lt;half -0.0, half -0.0&gt;, %then ]
  store &lt;2 x half&gt; %v7, ptr addrspace(1) %ptr1, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-be341dca" classname="ldsmith.findings">
            <failure message="the quiet bit of a NaN in a move or arithmetic" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-be341dca.ll --mcpu=gfx703 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @clamp_5701(ptr addrspace(1) %ptr4, half %arg0, i1 %arg1) {
  %v13 = select i1 %arg1, half %arg0, half -0.0
  store half %v13, ptr addrspace(1) %ptr4, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-a73bd366" classname="ldsmith.findings">
            <failure message="minnum or maxnum" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-a73bd366.ll --mcpu=gfx701 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @clamp_5034(ptr addrspace(1) %ptr3, float %arg0, float %arg1) &quot;denormal-fp-math-f32&quot;=&quot;preserve-sign,preserve-sign&quot; {
  %v7 = call float @llvm.maxnum.f32(float %arg1, float -0.5)
  %v11 = call float @llvm.maxnum.f32(float %v7, float %arg0)
  store float %v11, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare float @llvm.maxnum.f32(float, float)
</failure>
        </testcase>
        <testcase name="value-bc62741f" classname="ldsmith.findings">
            <failure message="the pass &apos;si-peephole-sdwa&apos;" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-bc62741f.ll --mcpu=gfx803 --mtriple=amdgcn-amd-amdhsa -O3
define amdgpu_kernel void @bytes_1013(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v3 = load &lt;2 x i16&gt;, ptr addrspace(1) %p0, align 4
  %v5 = ashr &lt;2 x i16&gt; %v3, &lt;i16 8, i16 8&gt;
  store &lt;2 x i16&gt; %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
</failure>
        </testcase>
        <testcase name="value-d012c28c" classname="ldsmith.findings">
            <failure message="the quiet bit of a NaN in fcmp" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-d012c28c.ll --mcpu=gfx600 --mtriple=amdgcn-- -O2
define amdgpu_kernel void @clamp_2560(i32 %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = add i32 %v0, %arg0
  %p2 = getelementptr [8 x i8], ptr addrspace(1) %ptr1, i32 %v1
  %v3 = load &lt;4 x half&gt;, ptr addrspace(1) %p2, align 4
  %v4 = and i32 %v0, 3
  %v5 = insertelement &lt;4 x half&gt; %v3, half 1.0, i32 %v4
  %v6 = sub i32 1023, %v0
  %p7 = getelementptr [8 x i8], ptr addrspace(1) %ptr2, i32 %v6
  %v8 = load &lt;4 x half&gt;, ptr addrspace(1) %p7, align 8
  %v9 = fcmp ugt &lt;4 x half&gt; %v5, &lt;half 0.0, half 0.0, half 0.0, half 0.0&gt;
  %v10 = select &lt;4 x i1&gt; %v9, &lt;4 x half&gt; %v5, &lt;4 x half&gt; &lt;half 0.0, half 0.0, half 0.0, half 0.0&gt;
  %v11 = fcmp ult &lt;4 x half&gt; %v10, %v8
  %v12 = select &lt;4 x i1&gt; %v11, &lt;4 x half&gt; %v10, &lt;4 x half&gt; %v8
  %v13 = zext i32 %v0 to i64
  %p14 = getelementptr [8 x i8], ptr addrspace(1) %ptr3, i64 %v13
  %p15 = getelementptr i8, ptr addrspace(1) %p14, i64 24
  store &lt;4 x half&gt; %v12, ptr addrspace(1) %p15, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-2c49a78e" classname="ldsmith.findings">
            <failure message="GlobalISel: fcmp, fneg, select" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-2c49a78e.ll --mcpu=gfx600 --mtriple=amdgcn-- -O2 --global-isel
define amdgpu_kernel void @clamp_9947(ptr addrspace(1) %ptr2, &lt;2 x float&gt; %arg0) &quot;denormal-fp-math-f32&quot;=&quot;preserve-sign,preserve-sign&quot; {
  %v2 = fneg &lt;2 x float&gt; %arg0
  %v5 = fcmp ugt &lt;2 x float&gt; %v2, &lt;float 0.0, float 0.0&gt;
  %v6 = select &lt;2 x i1&gt; %v5, &lt;2 x float&gt; %v2, &lt;2 x float&gt; &lt;float 0.0, float 0.0&gt;
  store &lt;2 x float&gt; %v6, ptr addrspace(1) %ptr2, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-087a7936" classname="ldsmith.findings">
            <failure message="GlobalISel: moving bits, compiled with a d16 access" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-087a7936.ll --mcpu=gfx902 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @halves_8387(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, ptr addrspace(3) %ptr5, i16 %arg0, ptr addrspace(3) %ptr0) {
  %v1 = load i8, ptr addrspace(3) %ptr0, align 1
  store i16 %arg0, ptr addrspace(3) %ptr5, align 1
  %v7 = zext i8 %v1 to i16
  %v13 = load &lt;2 x i16&gt;, ptr addrspace(1) %ptr4, align 1
  %v14 = insertelement &lt;2 x i16&gt; %v13, i16 %v7, i32 1
  store &lt;2 x i16&gt; %v14, ptr addrspace(1) %ptr3, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-40047e2a" classname="ldsmith.findings">
            <failure message="GlobalISel: fabs, fcmp, select" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-40047e2a.ll --mcpu=gfx701 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @clamp_4813(ptr addrspace(1) %ptr4, &lt;4 x float&gt; %arg0) &quot;denormal-fp-math&quot;=&quot;preserve-sign,preserve-sign&quot; {
  %v6 = call &lt;4 x float&gt; @llvm.fabs.v4f32(&lt;4 x float&gt; %arg0)
  %v11 = fcmp ogt &lt;4 x float&gt; %v6, &lt;float 0.0, float 0.0, float 0.0, float 0.0&gt;
  %v12 = select &lt;4 x i1&gt; %v11, &lt;4 x float&gt; %v6, &lt;4 x float&gt; &lt;float 0.0, float 0.0, float 0.0, float 0.0&gt;
  store &lt;4 x float&gt; %v12, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare &lt;4 x float&gt; @llvm.fabs.v4f32(&lt;4 x float&gt;)
</failure>
        </testcase>
        <testcase name="value-5412f1ea" classname="ldsmith.findings">
            <failure message="GlobalISel: odd widths" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-5412f1ea.ll --mcpu=gfx909 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @access_14370(ptr addrspace(3) %ptr2, ptr addrspace(3) %ptr3, double %arg0, &lt;4 x i8&gt; %arg1) {
  %v13 = sext &lt;4 x i8&gt; %arg1 to &lt;4 x i40&gt;
  store &lt;4 x i40&gt; %v13, ptr addrspace(3) %ptr3, align 1
  store double %arg0, ptr addrspace(3) %ptr2, align 2
  ret void
}
</failure>
        </testcase>
        <testcase name="value-5ab06109" classname="ldsmith.findings">
            <failure message="GlobalISel: minnum or maxnum" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-5ab06109.ll --mcpu=gfx801 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @clamp_4160(ptr addrspace(1) %ptr2, float %arg1) &quot;denormal-fp-math&quot;=&quot;preserve-sign,preserve-sign&quot; &quot;amdgpu-ieee&quot;=&quot;false&quot; {
  %v5 = call float @llvm.maxnum.f32(float %arg1, float 0.0)
  store float %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare float @llvm.maxnum.f32(float, float)
</failure>
        </testcase>
        <testcase name="value-8301e4d4" classname="ldsmith.findings">
            <failure message="add, amdgcn.struct.buffer.load" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-8301e4d4.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2
define amdgpu_kernel void @buffer_3070(&lt;4 x i32&gt; %arg0, i32 %arg1, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = and i32 %arg1, 65535
  %v2 = shl i32 %v1, 4
  %v7 = add i32 %v2, 20
  %v8 = call i16 @llvm.amdgcn.struct.buffer.load.i16(&lt;4 x i32&gt; %arg0, i32 %v0, i32 %v7, i32 0, i32 0)
  store &lt;4 x i32&gt; %arg0, ptr addrspace(1) %ptr1, align 4
  %v15 = sext i16 %v8 to i32
  store i32 %v15, ptr addrspace(1) %ptr0, align 1
  ret void
}

declare i16 @llvm.amdgcn.struct.buffer.load.i16(&lt;4 x i32&gt;, i32, i32, i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-837157b2" classname="ldsmith.findings">
            <failure message="fpext, fptrunc" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-837157b2.ll --mcpu=gfx702 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @clamp_12501(ptr addrspace(1) %ptr3, float %arg0) &quot;denormal-fp-math-f32&quot;=&quot;preserve-sign,preserve-sign&quot; {
  %v4 = fpext float %arg0 to double
  %v5 = fptrunc double %v4 to float
  store float %v5, ptr addrspace(1) %ptr3, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-a4ab9514" classname="ldsmith.findings">
            <failure message="64-bit add, 64-bit mul, compiled with a dot product" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-a4ab9514.ll --mcpu=gfx1033 --mtriple=amdgcn-- -O2
define amdgpu_kernel void @dot4_7913(ptr addrspace(1) %ptr2, i64 %arg0, i8 %arg1, i8 %arg3, i8 %arg6, i16 %arg2) {
  %v11 = sext i8 %arg6 to i64
  %v13 = sext i8 %arg3 to i64
  %v14 = mul i64 %v11, %v13
  %v36 = ashr i16 %arg2, 8
  %v37 = sext i16 %v36 to i64
  %v39 = sext i8 %arg1 to i64
  %v40 = mul i64 %v39, %v37
  %v44 = add i64 %v40, %arg0
  %v45 = add i64 %v14, %v44
  store i64 %v45, ptr addrspace(1) %ptr2, align 8
  ret void
}
</failure>
        </testcase>
        <testcase name="value-a6d396aa" classname="ldsmith.findings">
            <failure message="fcmp, select" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-a6d396aa.ll --mcpu=gfx705 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @clamp_15111(ptr addrspace(1) %ptr3, &lt;2 x float&gt; %arg0, &lt;2 x float&gt; %arg1) &quot;denormal-fp-math&quot;=&quot;preserve-sign,preserve-sign&quot; {
  %v10 = fcmp ugt &lt;2 x float&gt; %arg1, %arg0
  %v11 = select &lt;2 x i1&gt; %v10, &lt;2 x float&gt; %arg1, &lt;2 x float&gt; %arg0
  store &lt;2 x float&gt; %v11, ptr addrspace(1) %ptr3, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-b9afdc01" classname="ldsmith.findings">
            <failure message="odd widths" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-b9afdc01.ll --mcpu=gfx1012 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @access_2870(ptr addrspace(1) %ptr0) {
  store &lt;4 x i40&gt; &lt;i40 274877906944, i40 274877906944, i40 274877906944, i40 274877906944&gt;, ptr addrspace(1) %ptr0, align 2
  ret void
}
</failure>
        </testcase>
        <testcase name="value-c376f4f1" classname="ldsmith.findings">
            <failure message="float arithmetic, minnum or maxnum, compiled with a clamp modifier" type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-c376f4f1.ll --mcpu=gfx703 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @clamp_15585(ptr addrspace(1) %ptr4, half %arg0, &lt;2 x half&gt; %arg1, &lt;2 x half&gt; %arg2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v7 = fmul &lt;2 x half&gt; %arg2, %arg1
  %v9 = and i32 %v0, 1
  %v10 = extractelement &lt;2 x half&gt; %v7, i32 %v9
  %v11 = call half @llvm.maxnum.f16(half %v10, half 0.0)
  %v12 = call half @llvm.minnum.f16(half %v11, half 1.0)
  %v16 = fsub half %v12, %arg0
  store half %v16, ptr addrspace(1) %ptr4, align 2
  ret void
}

declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="addressing-e541ba05" classname="ldsmith.findings">
            <failure message="the address is not a multiple of _" type="miscompile (addressing)">the address is not a multiple of 2
ldsmith check reports/llvm-22/findings/addressing-e541ba05.ll --mcpu=gfx902 --mtriple=amdgcn-- -O2
define amdgpu_kernel void @dot4_2(ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr6) {
  %v9 = load &lt;3 x i8&gt;, ptr addrspace(1) %ptr5, align 1
  store &lt;3 x i8&gt; %v9, ptr addrspace(1) %ptr6, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="hazard-84828897" classname="ldsmith.findings">
            <failure message="the first half of a VOPD pair overwrites a source of the second" type="miscompile (hazard)">the first half of a VOPD pair overwrites a source of the second
ldsmith check reports/llvm-22/findings/hazard-84828897.ll --mcpu=gfx1200 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @i1_3108(ptr addrspace(3) align 4 %ptr3, ptr addrspace(1) %ptr1, ptr addrspace(3) %ptr4) {
  %v4 = load i1, ptr addrspace(3) %ptr4, align 1
  %v7 = zext i1 %v4 to i32
  %v9 = load i32, ptr addrspace(1) %ptr1, align 1
  %v10 = and i32 %v7, %v9
  store i32 %v10, ptr addrspace(3) %ptr3, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="abi-76439f7e" classname="ldsmith.findings">
            <failure message="_ is misaligned, overlaps another global or lies outside the allocated LDS" type="miscompile (abi)">@lds_13834.lds0 is misaligned, overlaps another global or lies outside the allocated LDS
ldsmith check reports/llvm-22/findings/abi-76439f7e.ll --mcpu=gfx950 --mtriple=amdgcn-- -O1
@lds_13834.lds0 = internal addrspace(3) global [65040 x i8] undef, align 16

define amdgpu_kernel void @lds_13834(i32 %arg0, i32 %arg1) {
  %p1 = getelementptr [4 x i8], ptr addrspace(3) @lds_13834.lds0, i32 %arg0
  %p5 = getelementptr i8, ptr addrspace(3) %p1, i32 65528
  store i32 %arg1, ptr addrspace(3) %p5, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="addressing-955c9b66" classname="ldsmith.findings">
            <failure message="GlobalISel: the address is not a multiple of _" type="miscompile (addressing)">the address is not a multiple of 16
ldsmith check reports/llvm-22/findings/addressing-955c9b66.ll --mcpu=gfx1012 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @access_7022(ptr addrspace(1) %ptr3, &lt;6 x i64&gt; %arg1) {
  %p10 = load ptr, ptr addrspace(1) %ptr3, align 8
  %p11 = getelementptr i8, ptr %p10, i64 3
  store &lt;6 x i64&gt; %arg1, ptr %p11, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="addressing-f50195ed" classname="ldsmith.findings">
            <failure message="a scratch register offset is negative, but the hardware reads it as unsigned" type="miscompile (addressing)">a scratch register offset is negative, but the hardware reads it as unsigned
ldsmith check reports/llvm-22/findings/addressing-f50195ed.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O1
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
  %p13 = getelementptr &lt;4 x i8&gt;, ptr addrspace(5) %own0, i32 %v12
  store i32 536870911, ptr addrspace(5) %p13, align 4
  %p14 = getelementptr [4 x i8], ptr addrspace(6) %ptr4, i32 %v1
  %v15 = load i32, ptr addrspace(6) %p14, align 4
  %p16 = getelementptr i8, ptr addrspace(5) %own0, i32 %v15
  %p17 = getelementptr i8, ptr addrspace(5) %p16, i32 4
  %v18 = load &lt;2 x half&gt;, ptr addrspace(5) %p17, align 4
  %p19 = getelementptr [4 x i8], ptr %ptr5, i32 %v1
  %p20 = getelementptr i8, ptr %p19, i64 4
  store &lt;2 x half&gt; %v18, ptr %p20, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.memset.p5.i32(ptr addrspace(5), i8, i32, i1)
</failure>
        </testcase>
        <testcase name="hazard-b95ea130" classname="ldsmith.findings">
            <failure message="a clause that XNACK may replay overwrites its own operands (line _): _ more wait states are needed" type="miscompile (hazard)">a clause that XNACK may replay overwrites its own operands (line 187): 1 more wait states are needed
ldsmith check reports/llvm-22/findings/hazard-b95ea130.ll --mcpu=gfx801 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @access_4384(ptr %ptr0, ptr addrspace(3) %ptr4, ptr addrspace(1) %ptr5, ptr %ptr6) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,64&quot; {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p1 = getelementptr [128 x i8], ptr %ptr0, i32 %v0
  %v2 = load &lt;7 x i32&gt;, ptr %p1, align 16
  %p7 = getelementptr i8, ptr %p1, i64 28
  %v8 = load &lt;7 x i32&gt;, ptr %p7, align 4
  %v13 = load &lt;7 x i32&gt;, ptr %ptr6, align 1
  %v14 = xor &lt;7 x i32&gt; %v2, %v13
  %v15 = or &lt;7 x i32&gt; %v8, %v8
  store &lt;7 x i32&gt; %v14, ptr addrspace(1) %ptr5, align 16
  store &lt;7 x i32&gt; %v15, ptr addrspace(3) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
</failure>
        </testcase>
        <testcase name="volatile-e1b2547f" classname="ldsmith.findings">
            <failure message="GlobalISel: a volatile access is made more often than in the IR" type="miscompile (volatile)">a volatile access is made more often than in the IR
ldsmith check reports/llvm-22/findings/volatile-e1b2547f.ll --mcpu=gfx904 --mtriple=amdgcn-- -O2 --global-isel
define amdgpu_kernel void @halves_3111(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr5) {
  %v4 = load volatile i8, ptr addrspace(1) %ptr5, align 2
  %v5 = zext i8 %v4 to i16
  %v9 = load &lt;2 x i16&gt;, ptr addrspace(1) %ptr4, align 1
  %v10 = insertelement &lt;2 x i16&gt; %v9, i16 %v5, i32 0
  store &lt;2 x i16&gt; %v10, ptr addrspace(1) %ptr3, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-354f895a" classname="ldsmith.findings">
            <failure message="GlobalISel: unable to legalize instruction: G_STORE" type="crash">unable to legalize instruction: G_STORE %20:_(&lt;3 x s26&gt;), %16:_(p1) :: (store (&lt;3 x s26&gt;) into %ir.ptr2.load, align 1, addrspace 1)
ldsmith check reports/llvm-22/findings/crash-354f895a.ll --mcpu=gfx805 --mtriple=amdgcn-amd-amdhsa -O3 --global-isel
define amdgpu_kernel void @access_557(ptr addrspace(1) %ptr2, &lt;3 x i26&gt; %arg0) {
  store &lt;3 x i26&gt; %arg0, ptr addrspace(1) %ptr2, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-4dc97573" classname="ldsmith.findings">
            <failure message="segmentation fault in pass &apos;AMDGPU Assembly Printer&apos;" type="crash">segmentation fault in pass &apos;AMDGPU Assembly Printer&apos;
ldsmith check reports/llvm-22/findings/crash-4dc97573.ll --mcpu=gfx801 --mtriple=amdgcn-amd-amdhsa -O0
define amdgpu_kernel void @access_833(ptr addrspace(1) %ptr3, ptr addrspace(6) %ptr4) {
  %v1 = load i64, ptr addrspace(6) %ptr4, align 2
  store i64 %v1, ptr addrspace(1) %ptr3, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-8950fccb" classname="ldsmith.findings">
            <failure message="Broken function found: Invalid bitcast: _ = bitcast _ _ to _" type="crash">Broken function found: Invalid bitcast: %arg1.load.bc = bitcast &lt;8 x i26&gt; %2 to &lt;7 x i32&gt;
ldsmith check reports/llvm-22/findings/crash-8950fccb.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O1
define amdgpu_kernel void @branch_602(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr7, i1 %arg0, &lt;8 x i26&gt; %arg1) {
head:
  br i1 %arg0, label %then, label %else
then:
  store &lt;8 x i26&gt; %arg1, ptr addrspace(1) %ptr7, align 1
  %v11 = load &lt;8 x i26&gt;, ptr addrspace(1) %ptr4, align 16
  br label %join
else:
  %v12 = xor &lt;8 x i26&gt; %arg1, %arg1
  br label %join
join:
  %v13 = phi &lt;8 x i26&gt; [ %v11, %then ], [ %v12, %else ]
  store &lt;8 x i26&gt; %v13, ptr addrspace(1) %ptr2, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-105c5d6c" classname="ldsmith.findings">
            <failure message="GlobalISel: cannot select: G_TRUNC" type="crash">cannot select: %40:vgpr_32(s1) = G_TRUNC %211:vgpr_32(s32)
ldsmith check reports/llvm-22/findings/crash-105c5d6c.ll --mcpu=gfx1152 --mtriple=amdgcn-- -O2 --global-isel
define amdgpu_kernel void @i1_1401(ptr addrspace(1) %ptr2, &lt;3 x i1&gt; %arg0, ptr addrspace(1) %ptr4) {
  %v10 = load &lt;3 x i1&gt;, ptr addrspace(1) %ptr4, align 2
  %v21 = xor &lt;3 x i1&gt; %v10, %arg0
  store &lt;3 x i1&gt; %v21, ptr addrspace(1) %ptr2, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-7dcbabb3" classname="ldsmith.findings">
            <failure message="GlobalISel: cannot select: G_LOAD" type="crash">cannot select: %19:vreg_64(s64) = G_LOAD %20:vgpr(p3) :: (load (s64) from %ir.ptr1, align 4, addrspace 3)
ldsmith check reports/llvm-22/findings/crash-7dcbabb3.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2 --global-isel
define amdgpu_kernel void @lds_1118(ptr addrspace(1) %ptr0, ptr addrspace(3) %ptr1) {
  %v4 = load i64, ptr addrspace(3) %ptr1, align 4
  store i64 %v4, ptr addrspace(1) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-3aededa0" classname="ldsmith.findings">
            <failure message="GlobalISel: cannot select: G_MERGE_VALUES" type="crash">cannot select: %49:sreg_32(s32) = G_MERGE_VALUES %47:sgpr(s16), %55:sgpr(s16)
ldsmith check reports/llvm-22/findings/crash-3aededa0.ll --mcpu=gfx1102 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @access_783(ptr addrspace(1) %ptr4, i8 %arg1, &lt;1 x i8&gt; %arg4, &lt;1 x i8&gt; %arg0) {
  %p19 = load ptr, ptr addrspace(1) %ptr4, align 8
  store &lt;1 x i8&gt; %arg4, ptr %p19, align 4
  %p20 = getelementptr i8, ptr %p19, i64 1
  store &lt;1 x i8&gt; %arg0, ptr %p20, align 1
  %p21 = getelementptr i8, ptr %p19, i64 2
  store i8 %arg1, ptr %p21, align 2
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-d854a445" classname="ldsmith.findings">
            <failure message="GlobalISel: segmentation fault in pass &apos;Post-RA pseudo instruction expansion pass&apos;" type="crash">segmentation fault in pass &apos;Post-RA pseudo instruction expansion pass&apos;
ldsmith check reports/llvm-22/findings/crash-d854a445.ll --mcpu=gfx1152 --mtriple=amdgcn-- -O2 --global-isel
define amdgpu_kernel void @halves_1385(&lt;2 x i16&gt; %arg0, ptr addrspace(1) %ptr1) {
  %v0 = sext &lt;2 x i16&gt; %arg0 to &lt;2 x i32&gt;
  store &lt;2 x i32&gt; %v0, ptr addrspace(1) %ptr1, align 8
  ret void
}
</failure>
        </testcase>
        <testcase name="hang-c18843c9" classname="ldsmith.findings">
            <failure message="GlobalISel: the compiler does not finish" type="crash (hang)">no result after 3s in pass &apos;Legalizer&apos;
ldsmith check reports/llvm-22/findings/hang-c18843c9.ll --mcpu=gfx701 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @access_4685(ptr addrspace(1) %ptr1, &lt;2 x i24&gt; %arg0) {
  store &lt;2 x i24&gt; %arg0, ptr addrspace(1) %ptr1, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-a0683943" classname="ldsmith.findings">
            <failure message="GlobalISel: unable to legalize instruction: G_IMPLICIT_DEF" type="crash">unable to legalize instruction: %38:_(&lt;6 x s48&gt;) = G_IMPLICIT_DEF
ldsmith check reports/llvm-22/findings/crash-a0683943.ll --mcpu=gfx1100 --mtriple=amdgcn-- -O0 --global-isel
define amdgpu_kernel void @branch_2113(ptr addrspace(1) %ptr6, i1 %arg1, &lt;6 x i48&gt; %arg2, ptr addrspace(1) %ptr0) {
head:
  br i1 %arg1, label %then, label %else
then:
  %v13 = load &lt;6 x i48&gt;, ptr addrspace(1) %ptr6, align 1
  br label %join
else:
  %v14 = xor &lt;6 x i48&gt; %arg2, %arg2
  br label %join
join:
  %v15 = phi &lt;6 x i48&gt; [ %v13, %then ], [ %v14, %else ]
  store &lt;6 x i48&gt; %v15, ptr addrspace(1) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-b6414105" classname="ldsmith.findings">
            <failure message="GlobalISel: segmentation fault in pass &apos;AMDGPURegBankCombiner&apos;" type="crash">segmentation fault in pass &apos;AMDGPURegBankCombiner&apos;
ldsmith check reports/llvm-22/findings/crash-b6414105.ll --mcpu=gfx1152 --mtriple=amdgcn-- -O2 --global-isel
define amdgpu_kernel void @clamp_1755(ptr addrspace(1) %ptr1, float %arg0) {
  %v3 = fptrunc float %arg0 to half
  %v4 = call half @llvm.fabs.f16(half %v3)
  %v5 = call half @llvm.maxnum.f16(half %v4, half 0.0)
  %v6 = call half @llvm.minnum.f16(half %v5, half 1.0)
  store half %v6, ptr addrspace(1) %ptr1, align 2
  ret void
}

declare half @llvm.fabs.f16(half)
declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
</failure>
        </testcase>
        <testcase name="crash-32a4884d" classname="ldsmith.findings">
            <failure message="GlobalISel: unable to legalize instruction: G_LOAD" type="crash">unable to legalize instruction: %148:_(s64) = G_LOAD %147:_(p1) :: (load (s24) from %ir.p2 + 4, align 4, addrspace 1)
ldsmith check reports/llvm-22/findings/crash-32a4884d.ll --mcpu=gfx702 --mtriple=amdgcn-amd-amdhsa -O0 --global-isel
@branch_391.lds0 = internal addrspace(3) global [28648 x i8] undef, align 2

define amdgpu_kernel void @branch_391(ptr addrspace(1) %ptr0, ptr %ptr1, ptr addrspace(1) %ptr2, i32 %arg3, ptr addrspace(1) %ptr4, ptr addrspace(6) align 8 %ptr5, ptr addrspace(1) %ptr6) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = zext i32 %v0 to i64
  %p2 = getelementptr [8 x i8], ptr addrspace(1) %ptr0, i64 %v1
  %v3 = load i56, ptr addrspace(1) %p2, align 4
  %v4 = mul i32 %v0, 3
  %p5 = getelementptr [4 x i8], ptr %ptr1, i32 %v4
  %v6 = load i32, ptr %p5, align 4
  %p7 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i32 %v0
  %v8 = load i32, ptr addrspace(1) %p7, align 2
  %v9 = icmp ne i32 %v6, %v8
  br i1 %v9, label %then, label %else
then:
  %v10 = xor i32 %arg3, %v0
  %v11 = add i32 %v10, 1
  %p12 = getelementptr [8 x i8], ptr addrspace(1) %ptr4, i32 %v11
  %p13 = getelementptr i8, ptr addrspace(1) %p12, i64 2097144
  %v14 = load i56, ptr addrspace(1) %p13, align 8
  %v15 = and i56 %v3, %v14
  br label %join
else:
  %v16 = mul i32 %v0, 3
  %p17 = getelementptr [8 x i8], ptr addrspace(3) @branch_391.lds0, i32 %v16
  %p18 = getelementptr i8, ptr addrspace(3) %p17, i32 4088
  store i56 %v3, ptr addrspace(3) %p18, align 2
  %p19 = getelementptr i8, ptr addrspace(6) %ptr5, i32 1024
  %v20 = load i56, ptr addrspace(6) %p19, align 8
  br label %join
join:
  %v21 = phi i56 [ %v15, %then ], [ %v20, %else ]
  %v22 = trunc i56 %v21 to i8
  %v23 = and i32 %v0, 255
  %v24 = zext i32 %v23 to i64
  %p25 = getelementptr [1 x i8], ptr addrspace(1) %ptr6, i64 %v24
  store i8 %v22, ptr addrspace(1) %p25, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="crash-70df3b57" classname="ldsmith.findings">
            <failure message="segmentation fault in pass &apos;AMDGPU DAG-&gt;DAG Pattern Instruction Selection&apos;" type="crash">segmentation fault in pass &apos;AMDGPU DAG-&gt;DAG Pattern Instruction Selection&apos;
ldsmith check reports/llvm-22/findings/crash-70df3b57.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O1
define amdgpu_kernel void @dot4_470(&lt;4 x i8&gt; %arg1, ptr addrspace(1) %ptr4, &lt;4 x i8&gt; %arg0) {
  %v7 = mul &lt;4 x i8&gt; %arg1, %arg0
  %v8 = call i8 @llvm.vector.reduce.add.v4i8(&lt;4 x i8&gt; %v7)
  store i8 %v8, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i8 @llvm.vector.reduce.add.v4i8(&lt;4 x i8&gt;)
</failure>
        </testcase>
        <testcase name="crash-95797264" classname="ldsmith.findings">
            <failure message="GlobalISel: unable to legalize instruction: G_INSERT_VECTOR_ELT" type="crash">unable to legalize instruction: %66:_(&lt;3 x s128&gt;) = G_INSERT_VECTOR_ELT %48:_, %65:_(s128), %67:_(s32)
ldsmith check reports/llvm-22/findings/crash-95797264.ll --mcpu=gfx704 --mtriple=amdgcn-- -O1 --global-isel
@access_424.lds0 = internal addrspace(3) global [192 x i8] undef, align 1

define amdgpu_kernel void @access_424(ptr addrspace(1) %ptr0, ptr addrspace(1) align 2 %ptr1, ptr addrspace(1) %ptr2, ptr align 1 %ptr3, i32 %arg4, i32 %arg5, ptr addrspace(3) align 1 %ptr6) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = sub i32 1023, %v0
  %p2 = getelementptr [256 x i8], ptr addrspace(1) %ptr0, i32 %v1
  %v3 = load &lt;3 x i128&gt;, ptr addrspace(1) %p2, align 256
  %p4 = getelementptr i8, ptr addrspace(1) %p2, i64 48
  %v5 = load &lt;3 x i128&gt;, ptr addrspace(1) %p4, align 16
  %p6 = getelementptr i8, ptr addrspace(1) %p2, i64 96
  %v7 = load &lt;3 x i128&gt;, ptr addrspace(1) %p6, align 32
  %p8 = getelementptr i8, ptr addrspace(1) %p2, i64 144
  %v9 = load &lt;3 x i128&gt;, ptr addrspace(1) %p8, align 16
  %p10 = getelementptr [16 x i8], ptr addrspace(1) %ptr1, i32 %v0
  %p11 = getelementptr i8, ptr addrspace(1) %p10, i64 2
  %v12 = load i128, ptr addrspace(1) %p11, align 2
  %v13 = insertelement &lt;3 x i128&gt; %v3, i128 %v12, i32 1
  %p14 = getelementptr [1 x i8], ptr addrspace(1) %ptr2, i32 %v0
  %p15 = getelementptr i8, ptr addrspace(1) %p14, i64 2
  %v16 = load i1, ptr addrspace(1) %p15, align 1
  %v17 = select i1 %v16, &lt;3 x i128&gt; %v5, &lt;3 x i128&gt; &lt;i128 0, i128 0, i128 0&gt;
  %v18 = shufflevector &lt;3 x i128&gt; %v7, &lt;3 x i128&gt; %v7, &lt;1 x i32&gt; &lt;i32 2&gt;
  %p19 = getelementptr i8, ptr %ptr3, i64 1
  %v20 = load i1, ptr %p19, align 1
  %p21 = getelementptr [64 x i8], ptr addrspace(3) @access_424.lds0, i32 %arg4
  %p22 = getelementptr i8, ptr addrspace(3) %p21, i32 5
  %v23 = load &lt;3 x i128&gt;, ptr addrspace(3) %p22, align 1
  %v24 = select i1 %v20, &lt;3 x i128&gt; %v9, &lt;3 x i128&gt; %v23
  %p26 = getelementptr [256 x i8], ptr addrspace(3) %ptr6, i32 %arg5
  %p27 = getelementptr i8, ptr addrspace(3) %p26, i32 2
  store &lt;3 x i128&gt; %v13, ptr addrspace(3) %p27, align 1
  %p28 = getelementptr i8, ptr addrspace(3) %p26, i32 50
  store &lt;3 x i128&gt; %v17, ptr addrspace(3) %p28, align 1
  %p29 = getelementptr i8, ptr addrspace(3) %p26, i32 99
  store &lt;1 x i128&gt; %v18, ptr addrspace(3) %p29, align 1
  %p30 = getelementptr i8, ptr addrspace(3) %p26, i32 115
  store &lt;3 x i128&gt; %v24, ptr addrspace(3) %p30, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="crash-1eca9431" classname="ldsmith.findings">
            <failure message="segmentation fault in pass &apos;SI Fix SGPR copies&apos;" type="crash">segmentation fault in pass &apos;SI Fix SGPR copies&apos;
ldsmith check reports/llvm-22/findings/crash-1eca9431.ll --mcpu=gfx602 --mtriple=amdgcn-- -O2
define amdgpu_kernel void @access_1490(ptr addrspace(1) %ptr2, ptr addrspace(6) %ptr3) {
  %v5 = load &lt;2 x i8&gt;, ptr addrspace(6) %ptr3, align 2
  %v8 = sext &lt;2 x i8&gt; %v5 to &lt;2 x i32&gt;
  store &lt;2 x i32&gt; %v8, ptr addrspace(1) %ptr2, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-0b1575d2" classname="ldsmith.findings">
            <failure message="GlobalISel: cannot select: G_STORE" type="crash">cannot select: G_STORE %19:vgpr(s64), %20:vgpr(p3) :: (store (s64) into %ir.ptr0, align 4, addrspace 3)
ldsmith check reports/llvm-22/findings/crash-0b1575d2.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2 --global-isel
define amdgpu_kernel void @access_942(ptr addrspace(3) %ptr0, i64 %arg1) {
  store i64 %arg1, ptr addrspace(3) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-b97f935c" classname="ldsmith.findings">
            <failure message="GlobalISel: cannot select: G_UNMERGE_VALUES" type="crash">cannot select: %36:vreg_64(s64), %37:vreg_64(s64), %38:vreg_64(s64), %39:vreg_64(s64), %40:vreg_64(s64), %41:vreg_64(s64), %42:vreg_64(s64) = G_UNMERGE_VALUES %28:vgpr(&lt;7 x s64&gt;)
ldsmith check reports/llvm-22/findings/crash-b97f935c.ll --mcpu=gfx1152 --mtriple=amdgcn-- -O2 --global-isel
define amdgpu_kernel void @branch_3937(i1 %arg1, ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr0) {
head:
  %v5 = load &lt;7 x i64&gt;, ptr addrspace(1) %ptr6, align 16
  br i1 %arg1, label %then, label %join
then:
  %v8 = load &lt;7 x i64&gt;, ptr addrspace(1) %ptr5, align 1
  br label %join
join:
  %v9 = phi &lt;7 x i64&gt; [ %v5, %head ], [ %v8, %then ]
  store &lt;7 x i64&gt; %v9, ptr addrspace(1) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-1bfc2b55" classname="ldsmith.findings">
            <failure message="GlobalISel: Broken function found: trunc source and destination must both be a vector or neither: _ = trunc _ _ to _" type="crash">Broken function found: trunc source and destination must both be a vector or neither: %4 = trunc i32 %3 to &lt;1 x i4&gt;
ldsmith check reports/llvm-22/findings/crash-1bfc2b55.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @access_8232(ptr addrspace(6) align 16 %ptr0, ptr addrspace(1) %ptr2) {
  %p0 = getelementptr i8, ptr addrspace(6) %ptr0, i32 2
  %v1 = load &lt;1 x i4&gt;, ptr addrspace(6) %p0, align 2
  %v2 = zext &lt;1 x i4&gt; %v1 to &lt;1 x i8&gt;
  store &lt;1 x i8&gt; %v2, ptr addrspace(1) %ptr2, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-9d21e958" classname="ldsmith.findings">
            <failure message="GlobalISel: segmentation fault in pass &apos;AMDGPUPostLegalizerCombiner&apos;" type="crash">segmentation fault in pass &apos;AMDGPUPostLegalizerCombiner&apos;
ldsmith check reports/llvm-22/findings/crash-9d21e958.ll --mcpu=gfx705 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @access_2452(ptr addrspace(1) %ptr3, &lt;4 x i8&gt; %arg0) {
  %v11 = zext &lt;4 x i8&gt; %arg0 to &lt;4 x i24&gt;
  store &lt;4 x i24&gt; %v11, ptr addrspace(1) %ptr3, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-099899fa" classname="ldsmith.findings">
            <failure message="GlobalISel: segmentation fault in pass &apos;Branch relaxation pass&apos;" type="crash">segmentation fault in pass &apos;Branch relaxation pass&apos;
ldsmith check reports/llvm-22/findings/crash-099899fa.ll --mcpu=gfx705 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @private_2308(&lt;4 x i32&gt; %arg0, i32 %arg1, ptr addrspace(1) %ptr0) {
  %own0 = alloca [4 x i32], align 16, addrspace(5)
  store &lt;4 x i32&gt; %arg0, ptr addrspace(5) %own0, align 16
  %v1 = and i32 %arg1, 3
  %p2 = getelementptr i32, ptr addrspace(5) %own0, i32 %v1
  %v3 = load i32, ptr addrspace(5) %p2, align 4
  store i32 %v3, ptr addrspace(1) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-0fa59c25" classname="ldsmith.findings">
            <failure message="GlobalISel: Broken function found: Invalid bitcast: _ = bitcast _ _ to _" type="crash">Broken function found: Invalid bitcast: %arg2.load.bc = bitcast &lt;5 x i6&gt; %5 to i32
ldsmith check reports/llvm-22/findings/crash-0fa59c25.ll --mcpu=gfx1102 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @branch_1039(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3, i1 %arg0, &lt;2 x i6&gt; %arg2) {
head:
  br i1 %arg0, label %then, label %join
then:
  %v16 = load &lt;2 x i6&gt;, ptr addrspace(1) %ptr3, align 2
  br label %join
join:
  %v17 = phi &lt;2 x i6&gt; [ %arg2, %head ], [ %v16, %then ]
  store &lt;2 x i6&gt; %v17, ptr addrspace(1) %ptr1, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-1c0c7926" classname="ldsmith.findings">
            <failure message="GlobalISel: unable to legalize instruction: G_ZEXTLOAD" type="crash">unable to legalize instruction: %141:_(s128) = G_ZEXTLOAD %25:_(p1) :: (load (s64) from %ir.p1, align 1, addrspace 1)
ldsmith check reports/llvm-22/findings/crash-1c0c7926.ll --mcpu=gfx1103 --mtriple=amdgcn-- -O2 --global-isel
@branch_8026.lds0 = internal addrspace(3) global [16387 x i8] undef, align 16

define amdgpu_kernel void @branch_8026(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, ptr %ptr2) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = getelementptr [16 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v2 = load i65, ptr addrspace(1) %p1, align 1
  %v3 = or i32 %v0, 2
  %p4 = addrspacecast ptr addrspace(1) %ptr1 to ptr
  %p5 = getelementptr [4 x i8], ptr %p4, i32 %v3
  %v6 = load i32, ptr %p5, align 4
  %v7 = trunc i32 %v6 to i1
  br i1 %v7, label %then, label %join
then:
  %v8 = sext i32 %v0 to i64
  %p9 = getelementptr [16 x i8], ptr %ptr2, i64 %v8
  %v10 = load i65, ptr %p9, align 16
  br label %join
join:
  %v11 = phi i65 [ %v2, %head ], [ %v10, %then ]
  %p12 = getelementptr [16 x i8], ptr addrspace(3) @branch_8026.lds0, i32 %v0
  %p13 = getelementptr i8, ptr addrspace(3) %p12, i32 3
  store i65 %v11, ptr addrspace(3) %p13, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
</failure>
        </testcase>
        <testcase name="crash-33c11cdc" classname="ldsmith.findings">
            <failure message="GlobalISel: unable to legalize instruction: G_MERGE_VALUES" type="crash">unable to legalize instruction: %106:_(s40) = G_MERGE_VALUES %97:_(s32)
ldsmith check reports/llvm-22/findings/crash-33c11cdc.ll --mcpu=gfx703 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @branch_12663(&lt;4 x i40&gt; %arg0, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr4) {
head:
  %v8 = load &lt;4 x i40&gt;, ptr addrspace(1) %ptr4, align 32
  %v9 = and &lt;4 x i40&gt; %arg0, %v8
  store &lt;4 x i40&gt; %v9, ptr addrspace(1) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-3c1bd50d" classname="ldsmith.findings">
            <failure message="GlobalISel: unable to legalize instruction: G_CONSTANT_FOLD_BARRIER" type="crash">unable to legalize instruction: %12:_(s16) = G_CONSTANT_FOLD_BARRIER %11:_
ldsmith check reports/llvm-22/findings/crash-3c1bd50d.ll --mcpu=gfx1153 --mtriple=amdgcn-amd-amdhsa -O1 --global-isel
define amdgpu_kernel void @halves_8719(ptr addrspace(1) %ptr3) {
  %v7 = bitcast i16 255 to half
  store half %v7, ptr addrspace(1) %ptr3, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-94feb6da" classname="ldsmith.findings">
            <failure message="GlobalISel: cannot select: G_AMDGPU_CLAMP" type="crash">cannot select: %34:sreg_32(s32) = G_AMDGPU_CLAMP %38:sgpr
ldsmith check reports/llvm-22/findings/crash-94feb6da.ll --mcpu=gfx1152 --mtriple=amdgcn-- -O2 --global-isel
define amdgpu_kernel void @clamp_1563(ptr addrspace(1) %ptr2, &lt;4 x float&gt; %arg0) &quot;amdgpu-ieee&quot;=&quot;false&quot; {
  %v9 = call &lt;4 x float&gt; @llvm.maxnum.v4f32(&lt;4 x float&gt; %arg0, &lt;4 x float&gt; &lt;float 0.0, float 0.0, float 0.0, float 0.0&gt;)
  %v10 = call &lt;4 x float&gt; @llvm.minnum.v4f32(&lt;4 x float&gt; %v9, &lt;4 x float&gt; &lt;float 1.0, float 1.0, float 1.0, float 1.0&gt;)
  store &lt;4 x float&gt; %v10, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare &lt;4 x float&gt; @llvm.maxnum.v4f32(&lt;4 x float&gt;, &lt;4 x float&gt;)
declare &lt;4 x float&gt; @llvm.minnum.v4f32(&lt;4 x float&gt;, &lt;4 x float&gt;)
</failure>
        </testcase>
        <testcase name="crash-aff94cba" classname="ldsmith.findings">
            <failure message="GlobalISel: segmentation fault in pass &apos;Legalizer&apos;" type="crash">segmentation fault in pass &apos;Legalizer&apos;
ldsmith check reports/llvm-22/findings/crash-aff94cba.ll --mcpu=gfx1033 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @branch_6752(ptr addrspace(1) %ptr1, &lt;8 x i24&gt; %arg0) {
head:
  store &lt;8 x i24&gt; %arg0, ptr addrspace(1) %ptr1, align 32
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-ce481b0a" classname="ldsmith.findings">
            <failure message="Cannot select: store" type="crash">Cannot select: ch = store&lt;(store (s8) into %ir.ptr2.load, addrspace 1), trunc to v8i1&gt; undef:i64 in pass &apos;AMDGPU DAG-&gt;DAG Pattern Instruction Selection&apos;
ldsmith check reports/llvm-22/findings/crash-ce481b0a.ll --mcpu=gfx1030 --mtriple=amdgcn-- -O2
define amdgpu_kernel void @i1_11254(ptr addrspace(1) %ptr2, &lt;8 x i16&gt; %arg0) {
  %v4 = trunc &lt;8 x i16&gt; %arg0 to &lt;8 x i1&gt;
  store &lt;8 x i1&gt; %v4, ptr addrspace(1) %ptr2, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-f4043573" classname="ldsmith.findings">
            <failure message="GlobalISel: unable to legalize instruction: G_ANYEXT" type="crash">unable to legalize instruction: %106:_(s64) = G_ANYEXT %137:_(s48)
ldsmith check reports/llvm-22/findings/crash-f4043573.ll --mcpu=gfx1036 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
@branch_417.lds0 = internal addrspace(3) global [22 x i8] undef, align 16
@branch_417.lds1 = internal addrspace(3) global [48 x i8] undef, align 2

define amdgpu_kernel void @branch_417(i32 %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) align 16 %ptr2, ptr addrspace(1) %ptr3, i32 %arg4) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = sext i32 %arg0 to i64
  %p2 = getelementptr [16 x i8], ptr addrspace(1) %ptr1, i64 %v1
  %p3 = getelementptr i8, ptr addrspace(1) %p2, i64 6
  %v4 = load &lt;2 x i48&gt;, ptr addrspace(1) %p3, align 2
  %p5 = getelementptr i8, ptr addrspace(1) %ptr2, i64 3
  %v6 = load i32, ptr addrspace(1) %p5, align 1
  %v7 = icmp ult i32 %v0, %v6
  br i1 %v7, label %then, label %join
then:
  %p8 = getelementptr i8, ptr addrspace(3) @branch_417.lds0, i32 6
  store &lt;2 x i48&gt; %v4, ptr addrspace(3) %p8, align 2
  %p9 = getelementptr [16 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %p10 = getelementptr i8, ptr addrspace(1) %p9, i64 3
  %v11 = load &lt;2 x i48&gt;, ptr addrspace(1) %p10, align 1
  br label %join
join:
  %v12 = phi &lt;2 x i48&gt; [ %v4, %head ], [ %v11, %then ]
  %v13 = zext &lt;2 x i48&gt; %v12 to &lt;2 x i64&gt;
  %v14 = zext &lt;2 x i48&gt; %v12 to &lt;2 x i64&gt;
  %v15 = shl &lt;2 x i64&gt; %v14, &lt;i64 48, i64 48&gt;
  %v16 = or &lt;2 x i64&gt; %v13, %v15
  %v17 = xor i32 %arg4, %v0
  %v18 = add i32 %v17, -1
  %p19 = getelementptr [16 x i8], ptr addrspace(3) @branch_417.lds1, i32 %v18
  store &lt;2 x i64&gt; %v16, ptr addrspace(3) %p19, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-a0fb1812" classname="ldsmith.findings">
            <failure message="R600: moving bits" type="miscompile (value)">it exports a wrong value
ldsmith check reports/llvm-22/findings/value-a0fb1812.ll --mcpu=cedar --mtriple=r600-- -O0
define amdgpu_vs void @kcache_10162(&lt;4 x float&gt; inreg %reg0, &lt;4 x float&gt; inreg %reg1) {
  %v17 = extractelement &lt;4 x float&gt; %reg0, i32 2
  %v39 = insertelement &lt;4 x float&gt; %reg1, float %v17, i32 2
  %v40 = insertelement &lt;4 x float&gt; %v39, float %v17, i32 3
  call void @llvm.r600.store.swizzle(&lt;4 x float&gt; %v40, i32 0, i32 2)
  ret void
}

declare void @llvm.r600.store.swizzle(&lt;4 x float&gt;, i32, i32)
</failure>
        </testcase>
        <testcase name="value-d174a6d0" classname="ldsmith.findings">
            <failure message="R600: r600.dot4, compiled with DOT4" type="miscompile (value)">it exports a wrong value
ldsmith check reports/llvm-22/findings/value-d174a6d0.ll --mcpu=r630 --mtriple=r600-- -O0
define amdgpu_vs void @r600-dot4_10582(&lt;4 x float&gt; inreg %reg0, &lt;4 x float&gt; inreg %reg1) {
  %v52 = call float @llvm.r600.dot4(&lt;4 x float&gt; %reg0, &lt;4 x float&gt; zeroinitializer)
  %v60 = insertelement &lt;4 x float&gt; %reg1, float %v52, i32 2
  %v61 = insertelement &lt;4 x float&gt; %v60, float zeroinitializer, i32 3
  call void @llvm.r600.store.swizzle(&lt;4 x float&gt; %v61, i32 60, i32 1)
  ret void
}

declare float @llvm.r600.dot4(&lt;4 x float&gt;, &lt;4 x float&gt;)
declare void @llvm.r600.store.swizzle(&lt;4 x float&gt;, i32, i32)
</failure>
        </testcase>
        <testcase name="encoding-f73bd3e0" classname="ldsmith.findings">
            <failure message="R600: the program has no end, and its clauses are not at their addresses" type="miscompile (encoding)">the program has no end, and its clauses are not at their addresses; read in order, its clauses are proved
ldsmith check reports/llvm-22/findings/encoding-f73bd3e0.ll --mcpu=sumo --mtriple=r600-- -O2
define amdgpu_kernel void @i1_1348(ptr addrspace(3) %ptr0, &lt;10 x i32&gt; %arg1) {
  store &lt;10 x i32&gt; %arg1, ptr addrspace(3) %ptr0, align 16
  ret void
}
</failure>
        </testcase>
        <testcase name="padding-346fad20" classname="ldsmith.findings">
            <failure message="R600: a store leaves spare bits set" type="miscompile (padding)">it sets padding bits that LLVM&apos;s loads take to be zero
ldsmith check reports/llvm-22/findings/padding-346fad20.ll --mcpu=turks --mtriple=r600-- -O1
define amdgpu_kernel void @i1_11710(&lt;6 x i1&gt; %arg0, ptr addrspace(1) %ptr0, i6 %arg1) {
  %v0 = bitcast &lt;6 x i1&gt; %arg0 to i6
  %v3 = and i6 %v0, %arg1
  %v4 = trunc i6 %v3 to i1
  store i1 %v4, ptr addrspace(1) %ptr0, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-09282d66" classname="ldsmith.findings">
            <failure message="R600: segmentation fault in pass &apos;Unnamed pass: implement Pass::getPassName()&apos;" type="crash">segmentation fault in pass &apos;Unnamed pass: implement Pass::getPassName()&apos;
ldsmith check reports/llvm-22/findings/crash-09282d66.ll --mcpu=sumo --mtriple=r600-- -O2
define amdgpu_vs void @kcache_1524() {
  %v23 = load float, ptr addrspace(8) getelementptr (float, ptr addrspace(8) null, i32 124), align 4
  %v24 = load float, ptr addrspace(8) getelementptr (float, ptr addrspace(8) null, i32 71), align 4
  %v25 = load float, ptr addrspace(8) getelementptr (float, ptr addrspace(8) null, i32 68), align 4
  %v26 = fcmp oge float %v25, 0.0
  %v27 = select i1 %v26, float %v23, float %v24
  call void @llvm.r600.store.swizzle(&lt;4 x float&gt; zeroinitializer, i32 60, i32 1)
  %v40 = insertelement &lt;4 x float&gt; &lt;float 0.0, float 0.0, float 0.0, float 0.0&gt;, float %v27, i32 0
  %v41 = insertelement &lt;4 x float&gt; %v40, float zeroinitializer, i32 1
  %v42 = insertelement &lt;4 x float&gt; %v41, float 1.0, i32 2
  %v43 = insertelement &lt;4 x float&gt; %v42, float zeroinitializer, i32 3
  call void @llvm.r600.store.swizzle(&lt;4 x float&gt; %v43, i32 0, i32 2)
  ret void
}

declare void @llvm.r600.store.swizzle(&lt;4 x float&gt;, i32, i32)
</failure>
        </testcase>
        <testcase name="hang-d6a41dc0" classname="ldsmith.findings">
            <failure message="R600: the compiler does not finish" type="crash (hang)">no result after 3s in pass &apos;Unnamed pass: implement Pass::getPassName()&apos;
ldsmith check reports/llvm-22/findings/hang-d6a41dc0.ll --mcpu=barts --mtriple=r600-- -O3
define amdgpu_kernel void @lds_6571(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, i8 %arg1, ptr addrspace(3) %ptr3, ptr addrspace(1) %ptr5) {
  %v10 = load &lt;3 x i16&gt;, ptr addrspace(1) %ptr5, align 4
  %v20 = load &lt;3 x i64&gt;, ptr addrspace(3) %ptr3, align 32
  %v23 = bitcast &lt;3 x i16&gt; %v10 to &lt;6 x i8&gt;
  %v26 = insertelement &lt;6 x i8&gt; %v23, i8 %arg1, i32 2
  store &lt;3 x i64&gt; %v20, ptr addrspace(1) %ptr2, align 4
  store &lt;6 x i8&gt; %v26, ptr addrspace(1) %ptr0, align 32
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-e2fd25df" classname="ldsmith.findings">
            <failure message="R600: Cannot select: insert_subvector" type="crash">Cannot select: v4i32 = insert_subvector Constant:i32&lt;0&gt; in pass &apos;Unnamed pass: implement Pass::getPassName()&apos;
ldsmith check reports/llvm-22/findings/crash-e2fd25df.ll --mcpu=sumo --mtriple=r600-- -O2
define amdgpu_kernel void @i1_1582(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3, &lt;4 x i1&gt; %arg0) {
  %v3 = sext &lt;4 x i1&gt; %arg0 to &lt;4 x i64&gt;
  %v4 = load i64, ptr addrspace(1) %ptr3, align 4
  %v5 = insertelement &lt;4 x i64&gt; %v3, i64 %v4, i32 2
  store &lt;4 x i64&gt; %v5, ptr addrspace(1) %ptr1, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-d049e6f7" classname="ldsmith.findings">
            <failure message="R600: segmentation fault in pass &apos;Finalize ISel and expand pseudo-instructions&apos;" type="crash">segmentation fault in pass &apos;Finalize ISel and expand pseudo-instructions&apos;
ldsmith check reports/llvm-22/findings/crash-d049e6f7.ll --mcpu=cypress --mtriple=r600-- -O2
define amdgpu_kernel void @lds_6740(ptr addrspace(1) %ptr5, ptr addrspace(3) %ptr6, i64 %arg1) {
  %v13 = load volatile i64, ptr addrspace(3) %ptr6, align 8
  %v14 = call i64 @llvm.fshr.i64(i64 %arg1, i64 %v13, i64 63)
  store i64 %v14, ptr addrspace(1) %ptr5, align 4
  ret void
}

declare i64 @llvm.fshr.i64(i64, i64, i64)
</failure>
        </testcase>
        <testcase name="crash-9ca90717" classname="ldsmith.findings">
            <failure message="R600: Cannot select: seteq" type="crash">Cannot select: ch = seteq in pass &apos;Unnamed pass: implement Pass::getPassName()&apos;
ldsmith check reports/llvm-22/findings/crash-9ca90717.ll --mcpu=sumo --mtriple=r600-- -O0
define amdgpu_kernel void @lds_4786(i32 %arg0, ptr addrspace(3) %ptr1, i32 %arg2, ptr addrspace(4) %ptr5, i1 %arg6, &lt;3 x i64&gt; %arg7, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr6, &lt;3 x i16&gt; %arg1) {
  store &lt;3 x i16&gt; %arg1, ptr addrspace(1) %ptr6, align 8
  %v10 = load &lt;3 x i16&gt;, ptr addrspace(1) %ptr4, align 4
  %v15 = load &lt;3 x i32&gt;, ptr addrspace(1) %ptr3, align 4
  %v16 = zext &lt;3 x i32&gt; %v15 to &lt;3 x i64&gt;
  %v20 = select i1 %arg6, &lt;3 x i64&gt; %v16, &lt;3 x i64&gt; %arg7
  store &lt;3 x i64&gt; %v20, ptr addrspace(1) %ptr2, align 16
  store &lt;3 x i16&gt; %v10, ptr addrspace(1) %ptr0, align 16
  ret void
}
</failure>
        </testcase>
    </testsuite>
</testsuites>
