<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="ldsmith" tests="84" skipped="0" failures="83" errors="0">
    <testsuite name="ldsmith" tests="84" skipped="0" errors="0" failures="83" time="240.204">
        <testcase name="is whole and decided" classname="ldsmith.campaign"/>
        <testcase name="value-f42b38a6" classname="ldsmith.findings">
            <failure message="The pass `si-fold-operands` turns `amdgcn.update.dpp` and `umin` of `i32` into `v_min3_u32_e64_dpp`, which gives a wrong value." type="miscompile (value)">it leaves a wrong value in memory, in a whole wave
ldsmith check reports/llvm-22/findings/value-f42b38a6.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @lanes_5556(ptr addrspace(1) %ptr3, i32 %arg0, ptr addrspace(1) %ptr4, i32 %arg1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v8 = call i32 @llvm.amdgcn.update.dpp.i32(i32 -1, i32 %arg1, i32 257, i32 15, i32 15, i1 true)
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr4, i32 %v0
  %v11 = load i32, ptr addrspace(1) %p0, align 4
  %v12 = call i32 @llvm.umin.i32(i32 %v8, i32 %v11)
  %v15 = call i32 @llvm.umin.i32(i32 %v12, i32 %arg0)
  store i32 %v15, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.umin.i32(i32, i32)
</failure>
        </testcase>
        <testcase name="value-f4565075" classname="ldsmith.findings">
            <failure message="A DAG combine gives a wrong value for `uadd.with.overflow` and `add` of `{ &lt;2 x i32&gt;, &lt;2 x i1&gt; }`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-f4565075.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @graph_16903(&lt;2 x i32&gt; %arg2, &lt;2 x i32&gt; %arg0, &lt;2 x i32&gt; %arg1, ptr addrspace(1) %ptr1) {
entry:
  %v6 = call { &lt;2 x i32&gt;, &lt;2 x i1&gt; } @llvm.uadd.with.overflow.v2i32(&lt;2 x i32&gt; %arg2, &lt;2 x i32&gt; %arg0)
  %v7 = extractvalue { &lt;2 x i32&gt;, &lt;2 x i1&gt; } %v6, 1
  %v9 = add &lt;2 x i32&gt; %arg1, &lt;i32 -1720492240, i32 -1720492240&gt;
  %v13 = zext &lt;2 x i1&gt; %v7 to &lt;2 x i32&gt;
  %v14 = call { &lt;2 x i32&gt;, &lt;2 x i1&gt; } @llvm.uadd.with.overflow.v2i32(&lt;2 x i32&gt; %v9, &lt;2 x i32&gt; %v13)
  %v15 = extractvalue { &lt;2 x i32&gt;, &lt;2 x i1&gt; } %v14, 1
  store &lt;2 x i1&gt; %v15, ptr addrspace(1) %ptr1, align 4
  ret void
}

declare { &lt;2 x i32&gt;, &lt;2 x i1&gt; } @llvm.uadd.with.overflow.v2i32(&lt;2 x i32&gt;, &lt;2 x i32&gt;)
</failure>
        </testcase>
        <testcase name="value-5958e897" classname="ldsmith.findings">
            <failure message="The pass `si-peephole-sdwa` touches bytes that the IR does not for `add`, `icmp` and `select` of `i32`." type="miscompile (stray-access)">it reads bytes that need not be readable
ldsmith check reports/llvm-22/findings/value-5958e897.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @real_8555(ptr addrspace(1) %x, ptr addrspace(1) %y) {
entry:
  %_0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %_0, 8
  %_1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %_1
  %idxprom13 = sext i32 %add to i64
  %m1.v0 = trunc i64 %idxprom13 to i16
  %m1.v1 = ashr i16 %m1.v0, 8
  %m1.v2 = zext i16 %m1.v1 to i64
  %arrayidx14 = getelementptr i32, ptr addrspace(1) %x, i64 %m1.v2
  %_6 = load i32, ptr addrspace(1) %arrayidx14, align 4
  %m3.v0 = trunc i64 %idxprom13 to i32
  %m3.v1 = zext i32 %m3.v0 to i64
  %m0.v0 = icmp sge i64 %m3.v1, %m3.v1
  %m0.v1 = select i1 %m0.v0, i64 %idxprom13, i64 %idxprom13
  %arrayidx19 = getelementptr i32, ptr addrspace(1) %y, i64 %m0.v1
  store i32 %_6, ptr addrspace(1) %arrayidx19, align 8
  ret void
}

declare i32 @llvm.amdgcn.workgroup.id.x()
declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-2d60566c" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `mul`, `or` and `add` of `i32` into `v_dot4_u32_u8`, which gives a wrong value." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-2d60566c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @dot4_957(ptr addrspace(1) %ptr3, i8 %arg0, i8 %arg1, i8 %arg2, i8 %arg3, i32 %arg4) {
  %v10 = zext i8 %arg3 to i32
  %v12 = zext i8 %arg2 to i32
  %v13 = mul i32 %v10, %v12
  %v15 = zext i8 %arg1 to i32
  %v17 = zext i8 %arg0 to i32
  %v18 = mul i32 %v17, %v15
  %v24 = or i32 %arg4, %v13
  %v25 = add i32 %v18, %v24
  store i32 %v25, ptr addrspace(1) %ptr3, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-5275069e" classname="ldsmith.findings">
            <failure message="A DAG combine gives a wrong value for `uadd.with.overflow` and `add` of `i32`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-5275069e.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @carries_14078(i32 %arg2, i32 %arg1, ptr addrspace(1) %ptr0) {
entry:
  %v7 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %arg1, i32 %arg1)
  %v8 = extractvalue { i32, i1 } %v7, 1
  %v10 = zext i1 %v8 to i32
  %v11 = add i32 %arg2, %arg1
  %v12 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v11, i32 %v10)
  %v13 = extractvalue { i32, i1 } %v12, 1
  store i1 %v13, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
</failure>
        </testcase>
        <testcase name="value-ab57c65c" classname="ldsmith.findings">
            <failure message="A DAG combine gives a wrong value for `add` and `amdgcn.struct.buffer.load` of `i32`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-ab57c65c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @buffer_13153(&lt;4 x i32&gt; %arg0, i32 %arg1, i32 %arg2, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, i16 %arg3) {
  %v0 = and i32 %arg2, 65535
  %v1 = shl i32 %v0, 4
  %v4 = add i32 %v1, 1048576
  %v5 = call i16 @llvm.amdgcn.struct.buffer.load.i16(&lt;4 x i32&gt; %arg0, i32 %arg1, i32 %v4, i32 0, i32 0)
  store i16 %arg3, ptr addrspace(1) %ptr1, align 2
  %v10 = ashr i16 %v5, 8
  store i16 %v10, ptr addrspace(1) %ptr0, align 1
  ret void
}

declare i16 @llvm.amdgcn.struct.buffer.load.i16(&lt;4 x i32&gt;, i32, i32, i32, i32)
</failure>
        </testcase>
        <testcase name="value-983f93df" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `load` of `i32` with an `addrspace(6)` pointer." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-983f93df.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @lanes_10704(ptr addrspace(1) %ptr5, ptr addrspace(6) %ptr6, i32 %arg0) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,64&quot; {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p0 = getelementptr [4 x i8], ptr addrspace(6) %ptr6, i32 %v0
  %v14 = load i32, ptr addrspace(6) %p0, align 4
  %v15 = call i32 @llvm.smax.i32(i32 %arg0, i32 %v14)
  store i32 %v15, ptr addrspace(1) %ptr5, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
declare i32 @llvm.smax.i32(i32, i32)
</failure>
        </testcase>
        <testcase name="value-e8053cea" classname="ldsmith.findings">
            <failure message="The pass `si-peephole-sdwa` gives a wrong value for `zext`, `and` and `shl` of `i32`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-e8053cea.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @bytes_2215(ptr addrspace(1) %ptr0, i32 %arg1, ptr addrspace(1) %ptr4) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr4, i32 %v0
  %v4 = load i32, ptr addrspace(1) %p0, align 4
  %v13 = trunc i32 %v4 to i16
  %v14 = ashr i16 %v13, 8
  %v15 = zext i16 %v14 to i32
  %v19 = and i32 %arg1, 7
  %v20 = shl i32 %v15, %v19
  store i32 %v20, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
</failure>
        </testcase>
        <testcase name="value-24d85163" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `load` and `store` of `{ i16, [2 x &lt;3 x i8&gt;] }` with a buffer pointer into `global_store_byte_d16_hi`, which gives a wrong value." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-24d85163.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @aggregates_1067(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, &lt;3 x i8&gt; %arg0, ptr addrspace(7) %ptr4) {
  %a6 = load { i16, [2 x &lt;3 x i8&gt;] }, ptr addrspace(7) %ptr4, align 4
  %a8 = insertvalue { i16, [2 x &lt;3 x i8&gt;] } %a6, &lt;3 x i8&gt; %arg0, 1, 0
  store { i16, [2 x &lt;3 x i8&gt;] } %a8, ptr addrspace(1) %ptr2, align 16
  ret void
}
</failure>
        </testcase>
        <testcase name="value-b1b8380c" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `icmp` and `amdgcn.global.load.lds` of `i32`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-b1b8380c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
@staging_19529.lds0 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_19529(i32 %arg0, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr5) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,32&quot; {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp ne i32 %arg0, 0
  br i1 %v1, label %stage0, label %after0
stage0:
  br label %after0
after0:
  %p5 = getelementptr i32, ptr addrspace(1) %ptr4, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p5, ptr addrspace(3) @staging_19529.lds0, i32 2, i32 128, i32 0)
  %p6 = getelementptr i32, ptr addrspace(1) %ptr5, i32 %v0
  store i32 %v0, ptr addrspace(1) %p6, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
</failure>
        </testcase>
        <testcase name="missing-wait-26e41ea5" classname="ldsmith.findings">
            <failure message="The code for `icmp` and `amdgcn.global.load.lds` of `i32` breaks a rule at `global_store_dword`: v1 may still belong to the instruction on line 16." type="miscompile (missing-wait)">v1 may still belong to the instruction on line 16: lgkmcnt(0) is missing
ldsmith check reports/llvm-22/findings/missing-wait-26e41ea5.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
@staging_698.lds1 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_698(i32 %arg2, ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr8, ptr addrspace(3) %ptr9) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,32&quot; {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v4 = load i32, ptr addrspace(3) %ptr9, align 4
  %v7 = icmp ne i32 %arg2, 0
  br i1 %v7, label %stage3, label %after3
stage3:
  br label %after3
after3:
  %p10 = getelementptr i32, ptr addrspace(1) %ptr5, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p10, ptr addrspace(3) @staging_698.lds1, i32 4, i32 256, i32 0)
  store i32 %v4, ptr addrspace(1) %ptr8, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
</failure>
        </testcase>
        <testcase name="value-f060e98c" classname="ldsmith.findings">
            <failure message="The pass `separate-const-offset-from-gep` touches bytes that the IR does not for `add` of `i32`." type="miscompile (stray-access)">it reads bytes that need not be readable
ldsmith check reports/llvm-22/findings/value-f060e98c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --opt
define amdgpu_kernel void @indices_1682(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,64&quot; {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = getelementptr &lt;64 x i8&gt;, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr &lt;64 x i8&gt;, ptr addrspace(1) %ptr1, i32 %v0
  %p3 = getelementptr i8, ptr addrspace(1) %p1, i64 48
  %v4 = load i32, ptr addrspace(1) %p3, align 16
  %v5 = add i32 %v4, 1
  %v6 = shl i32 %v5, 3
  %v7 = trunc i32 %v6 to i16
  %v8 = sext i16 %v7 to i64
  %p9 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 %v8
  %v10 = load i8, ptr addrspace(1) %p9, align 1
  store i8 %v10, ptr addrspace(1) %p2, align 16
  %v11 = add i16 %v7, 0
  %p12 = getelementptr i8, ptr addrspace(1) %ptr2, i16 %v11
  %v13 = load i8, ptr addrspace(1) %p12, align 1
  %p14 = getelementptr i8, ptr addrspace(1) %p2, i64 16
  store i8 %v13, ptr addrspace(1) %p14, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
</failure>
        </testcase>
        <testcase name="ordering-f05b5c4a" classname="ldsmith.findings">
            <failure message="The code breaks a rule at `global_atomic_cmpswap`: a write-back is not waited for." type="miscompile (ordering)">a write-back is not waited for: a store that this wave has acquired is still in L2 when an atomic access tells others in the system that it is done
ldsmith check reports/llvm-22/findings/ordering-f05b5c4a.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @sync_19671(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %v0, 64
  %p6 = getelementptr i32, ptr addrspace(1) %ptr2, i32 %v0
  %p7 = getelementptr i32, ptr addrspace(1) %ptr2, i32 %v1
  fence acq_rel
  %v10 = load atomic i32, ptr addrspace(1) %p7 acquire, align 4
  %v11 = add i32 %v0, %v10
  fence seq_cst
  %v14 = cmpxchg ptr addrspace(1) %p6, i32 0, i32 %v11 acquire acquire
  %p16 = getelementptr i32, ptr addrspace(1) %ptr4, i32 %v0
  store i32 %v11, ptr addrspace(1) %p16, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="crash-5fca9d30" classname="ldsmith.findings">
            <failure message="LLVM crashes on `load` of `float` with an `addrspace(6)` pointer: illegal VGPR to SGPR copy." type="crash">illegal VGPR to SGPR copy
ldsmith check reports/llvm-22/findings/crash-5fca9d30.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @access_1360(ptr addrspace(1) %ptr1, ptr addrspace(6) %ptr2) {
  %v3 = load float, ptr addrspace(6) %ptr2, align 2
  store float %v3, ptr addrspace(1) %ptr1, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-cdd77ff2" classname="ldsmith.findings">
            <failure message="LLVM crashes in instruction selection on `mul` and `vector.reduce.add` of `&lt;8 x i8&gt;`: segmentation fault." type="crash">segmentation fault in pass &apos;AMDGPU DAG-&gt;DAG Pattern Instruction Selection&apos;
ldsmith check reports/llvm-22/findings/crash-cdd77ff2.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O1
define amdgpu_kernel void @dot4_1462(&lt;8 x i8&gt; %arg0, &lt;8 x i8&gt; %arg1, ptr addrspace(1) %ptr0) {
  %v46 = mul &lt;8 x i8&gt; %arg1, %arg0
  %v47 = call i8 @llvm.vector.reduce.add.v8i8(&lt;8 x i8&gt; %v46)
  store i8 %v47, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i8 @llvm.vector.reduce.add.v8i8(&lt;8 x i8&gt;)
</failure>
        </testcase>
        <testcase name="crash-beb170b0" classname="ldsmith.findings">
            <failure message="LLVM crashes in AMDGPU Assembly Printer on `load` of `&lt;5 x i1&gt;` with an `addrspace(6)` pointer: segmentation fault." type="crash">segmentation fault in pass &apos;AMDGPU Assembly Printer&apos;
ldsmith check reports/llvm-22/findings/crash-beb170b0.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @i1_973(ptr addrspace(6) %ptr0, ptr addrspace(1) %ptr1) {
  %p0 = getelementptr i8, ptr addrspace(6) %ptr0, i32 -8192
  %v1 = load &lt;5 x i1&gt;, ptr addrspace(6) %p0, align 1
  %v2 = zext &lt;5 x i1&gt; %v1 to &lt;5 x i16&gt;
  store &lt;5 x i16&gt; %v2, ptr addrspace(1) %ptr1, align 16
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-6a66c00a" classname="ldsmith.findings">
            <failure message="SelectionDAG cannot select `store` for `trunc` of `&lt;2 x i1&gt;`." type="crash">Cannot select: ch = store&lt;(store (s8) into %ir.ptr1.load, addrspace 1), trunc to i8&gt; undef:i64 in pass &apos;AMDGPU DAG-&gt;DAG Pattern Instruction Selection&apos;
ldsmith check reports/llvm-22/findings/crash-6a66c00a.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @i1_19848(ptr addrspace(1) %ptr1, &lt;2 x i32&gt; %arg0) {
  %v3 = trunc &lt;2 x i32&gt; %arg0 to &lt;2 x i1&gt;
  store &lt;2 x i1&gt; %v3, ptr addrspace(1) %ptr1, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-7c98aeeb" classname="ldsmith.findings">
            <failure message="SelectionDAG cannot select `store` for `trunc` of `&lt;16 x i1&gt;`." type="crash">Cannot select: ch = store&lt;(store (s16) into %ir.ptr1.load, align 1, addrspace 1), trunc to v16i1&gt; undef:i64 in pass &apos;AMDGPU DAG-&gt;DAG Pattern Instruction Selection&apos;
ldsmith check reports/llvm-22/findings/crash-7c98aeeb.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @i1_3936(ptr addrspace(1) %ptr1, &lt;16 x i32&gt; %arg0) {
  %v11 = trunc &lt;16 x i32&gt; %arg0 to &lt;16 x i1&gt;
  store &lt;16 x i1&gt; %v11, ptr addrspace(1) %ptr1, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="value-dad53b0a" classname="ldsmith.findings">
            <failure message="The pass `si-shrink-instructions` gives a wrong value for `icmp` and `select` of `i64`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-dad53b0a.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @flow_15225(i64 %arg2, i64 %arg0, i64 %arg1, ptr addrspace(1) %ptr0) {
entry:
  %v16 = icmp uge i64 %arg1, %arg0
  %v17 = zext i1 %v16 to i64
  %v18 = icmp uge i64 %arg2, %v17
  %v19 = select i1 %v18, i64 -1, i64 %arg2
  br i1 %v18, label %join3, label %then3
then3:
  store i64 %v19, ptr addrspace(1) %ptr0, align 4
  br label %join3
join3:
  ret void
}
</failure>
        </testcase>
        <testcase name="value-ce9188b1" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `or`, `fmul` and `fabs` of `i32` into `v_fma_mixlo_f16`, which gives a wrong value, given a signed zero." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-ce9188b1.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @real_18007(ptr addrspace(1) %x, ptr addrspace(1) %bias, ptr addrspace(1) %y, ptr addrspace(1) %m0.ptr0, ptr addrspace(1) align 4 %m0.ptr1, ptr addrspace(1) %m1.ptr0) {
entry:
  %_0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %_0, 8
  %_1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %_1
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr &lt;4 x half&gt;, ptr addrspace(1) %x, i64 %idxprom
  %_2 = load &lt;4 x half&gt;, ptr addrspace(1) %arrayidx, align 8
  %mul8 = shl i32 %add, 1
  %vecext = extractelement &lt;4 x half&gt; %_2, i64 0
  %conv = fpext half %vecext to float
  %_3 = load float, ptr addrspace(1) %bias, align 4
  %add6 = fadd float %_3, %conv
  %_4 = call float @llvm.maxnum.f32(float %add6, float 0.000000e+00)
  %_5 = call float @llvm.minnum.f32(float %_4, float 6.000000e+00)
  %conv7 = fptrunc float %_5 to half
  %idxprom10 = sext i32 %mul8 to i64
  %arrayidx11 = getelementptr half, ptr addrspace(1) %y, i64 %idxprom10
  store half %conv7, ptr addrspace(1) %arrayidx11, align 2
  %vecext.1 = extractelement &lt;4 x half&gt; %_2, i64 1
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
</failure>
        </testcase>
        <testcase name="value-5641de91" classname="ldsmith.findings">
            <failure message="The pass `load-store-vectorizer` turns `add` of `i32` into `global_store_short_d16_hi`, which touches bytes that the IR does not, given an index that wraps." type="miscompile (stray-access)">it reads bytes that need not be readable
ldsmith check reports/llvm-22/findings/value-5641de91.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @indices_6374(ptr addrspace(1) noalias %ptr2, i32 %arg3, i32 %arg4, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v3 = add nuw i32 %arg3, 0
  %v4 = trunc i32 %v3 to i16
  %v5 = trunc i32 %arg4 to i16
  %v6 = add nsw i16 %v4, %v5
  %v7 = sext i16 %v6 to i64
  %p8 = getelementptr i16, ptr addrspace(1) %ptr2, i64 %v7
  %v9 = load i16, ptr addrspace(1) %p8, align 2
  store i16 %v9, ptr addrspace(1) %ptr4, align 16
  %v15 = add nuw i16 %v6, 1
  %p16 = getelementptr inbounds i16, ptr addrspace(1) %ptr2, i16 %v15
  %v17 = load i16, ptr addrspace(1) %p16, align 2
  store i16 %v17, ptr addrspace(1) %ptr3, align 16
  ret void
}
</failure>
        </testcase>
        <testcase name="value-15680441" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `fmul` and `fptrunc` of `float` into `v_fma_mixlo_f16`, which gives a wrong value, given a signed zero." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-15680441.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @floats_2957(ptr addrspace(1) %ptr2, float %arg0) {
entry:
  %v14 = fmul float %arg0, 4.0
  %v15 = fptrunc float %v14 to half
  store half %v15, ptr addrspace(1) %ptr2, align 2
  ret void
}
</failure>
        </testcase>
        <testcase name="value-02503ac7" classname="ldsmith.findings">
            <failure message="The pass `si-fold-operands` gives a wrong value for `icmp`, `sub` and `or` of `i64`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-02503ac7.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @flow_14660(i64 %arg4, ptr addrspace(1) %ptr3, i64 %arg0) {
entry:
  %v6 = icmp ugt i64 %arg4, 7443902194914078063
  %v7 = sext i1 %v6 to i64
  %v8 = sub i64 %v7, 7
  %v18 = or i64 %arg0, %v8
  store i64 %v18, ptr addrspace(1) %ptr3, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-fd075839" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `fsub` and `fadd` of `half`, given a signed zero." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-fd075839.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @small_5630(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, half %arg0, ptr addrspace(1) %ptr5, half %arg1, ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr7) {
  %v60 = load half, ptr addrspace(1) %ptr7, align 16
  %v64 = fsub half 0.0, %arg1
  %v65 = fadd half %v64, %v60
  store half %v65, ptr addrspace(1) %ptr5, align 16
  ret void
}
</failure>
        </testcase>
        <testcase name="value-b4b80f70" classname="ldsmith.findings">
            <failure message="A DAG combine turns `xor` of `i16` into `v_bitop3_b32`, which gives a wrong value." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-b4b80f70.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @logic_22614(i16 %arg2, i16 %arg3, i16 %arg1, ptr addrspace(1) %ptr0) {
entry:
  %v3 = xor i16 %arg2, %arg3
  %v7 = and i16 %arg1, %v3
  %v8 = xor i16 %arg3, %v7
  %v9 = and i16 %v8, %v7
  store i16 %v9, ptr addrspace(1) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-15a7fb42" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `add` of `i32`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-15a7fb42.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @chains_12128(ptr addrspace(1) %ptr2, i32 %arg0) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,64&quot; {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v40 = shl i32 %v0, 3
  %v41 = add i32 %v40, %arg0
  %v42 = shl i32 %v41, 3
  %v43 = add i32 %v42, %arg0
  %v44 = shl i32 %v43, 3
  %v45 = add i32 %v44, %arg0
  %v46 = shl i32 %v45, 3
  %v47 = add i32 %v46, %arg0
  %v48 = shl i32 %v47, 3
  %v51 = add i32 %v48, %arg0
  store i32 %v51, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-317cfebb" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `addrspacecast` of `i64`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-317cfebb.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @buffer_21992(ptr addrspace(3) %ptr4, i64 %arg1, ptr addrspace(3) %ptr0, ptr addrspace(1) %ptr1, i32 %arg3) {
  store i32 %arg3, ptr addrspace(3) %ptr0, align 4
  %p19 = addrspacecast ptr addrspace(3) %ptr4 to ptr
  %p20 = getelementptr i8, ptr %p19, i64 4092
  %v21 = load i32, ptr %p20, align 4
  %v22 = zext i32 %v21 to i64
  %v25 = or i64 %v22, %arg1
  store i64 %v25, ptr addrspace(1) %ptr1, align 16
  ret void
}
</failure>
        </testcase>
        <testcase name="value-d47592c6" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `fneg` of `&lt;2 x float&gt;`, given a NaN." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-d47592c6.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @floats_11747(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [8 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v9 = load &lt;2 x float&gt;, ptr addrspace(1) %p0, align 8
  %v13 = fneg &lt;2 x float&gt; %v9
  store &lt;2 x float&gt; %v13, ptr addrspace(1) %ptr2, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-d5c415f7" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `bswap` of `i64`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-d5c415f7.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O0
define amdgpu_kernel void @bytes_21834(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v2 = load i32, ptr addrspace(1) %p0, align 4
  %v3 = zext i32 %v2 to i64
  %v4 = call i64 @llvm.bswap.i64(i64 %v3)
  store i64 %v4, ptr addrspace(1) %ptr2, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
declare i64 @llvm.bswap.i64(i64)
</failure>
        </testcase>
        <testcase name="value-d98248c1" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `store` of `&lt;6 x i28&gt;`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-d98248c1.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @branch_5574(ptr addrspace(1) %ptr5, &lt;6 x i28&gt; %arg0) {
head:
  store &lt;6 x i28&gt; %arg0, ptr addrspace(1) %ptr5, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-2e4e85fb" classname="ldsmith.findings">
            <failure message="The pass `slsr` touches bytes that the IR does not for `add` and `xor` of `i32`, given an index that wraps." type="miscompile (stray-access)">it reads bytes that need not be readable
ldsmith check reports/llvm-22/findings/value-2e4e85fb.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @indices_6887(ptr %ptr2, i32 %arg3, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v3 = add i32 %arg3, 64
  %v4 = xor i32 %v3, 2
  %v7 = add i32 %v4, 255
  %p8 = getelementptr i32, ptr %ptr2, i32 %v7
  %v9 = load i32, ptr %p8, align 4
  store i32 %v9, ptr addrspace(1) %ptr4, align 16
  %v11 = add i32 %v4, 2
  %v12 = sext i32 %v11 to i64
  %p13 = getelementptr i32, ptr %ptr2, i64 %v12
  %v14 = load i32, ptr %p13, align 4
  store i32 %v14, ptr addrspace(1) %ptr3, align 16
  ret void
}
</failure>
        </testcase>
        <testcase name="ordering-1fad84f0" classname="ldsmith.findings">
            <failure message="The code breaks a rule at `s_barrier`: a release does not wait." type="miscompile (ordering)">a release does not wait: the LDS store on line 19 is still pending when a barrier tells others that it is done, at work-group scope; lgkmcnt(0) is missing
ldsmith check reports/llvm-22/findings/ordering-1fad84f0.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @sync_6154(ptr addrspace(3) %ptr5, i32 %arg1) {
entry:
  br label %block1
block1:
  %v10 = phi i32 [ 0, %entry ], [ %block1.next, %block1 ]
  fence syncscope(&quot;workgroup&quot;) release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope(&quot;workgroup&quot;) acquire
  store i32 %arg1, ptr addrspace(3) %ptr5, align 4
  %block1.next = add i32 %v10, 1
  %block1.again = icmp ult i32 %block1.next, 2
  br i1 %block1.again, label %block1, label %block2
block2:
  ret void
}

declare void @llvm.amdgcn.s.barrier()
</failure>
        </testcase>
        <testcase name="hang-840e5bd5" classname="ldsmith.findings">
            <failure message="LLVM hangs in Lower buffer fat pointer operations to buffer resources on `load` and `store` of `&lt;{ [1 x half] }&gt;` with a buffer pointer." type="crash (hang)">no result after 3s in pass &apos;Lower buffer fat pointer operations to buffer resources&apos;; --compile-timeout sets the limit
ldsmith check reports/llvm-22/findings/hang-840e5bd5.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @aggregates_1446(ptr addrspace(1) %ptr3, ptr addrspace(7) %ptr4) {
  %a7 = load &lt;{ [1 x half] }&gt;, ptr addrspace(7) %ptr4, align 4
  store &lt;{ [1 x half] }&gt; %a7, ptr addrspace(1) %ptr3, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-8f6f6d84" classname="ldsmith.findings">
            <failure message="LLVM crashes in instruction selection on `zext` of `&lt;3 x i48&gt;`: Do not know how to promote this operator&apos;s operand." type="crash">Do not know how to promote this operator&apos;s operand! in pass &apos;AMDGPU DAG-&gt;DAG Pattern Instruction Selection&apos;
ldsmith check reports/llvm-22/findings/crash-8f6f6d84.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @access_1493(&lt;3 x i48&gt; %arg2, ptr addrspace(1) %ptr0) {
  %v8 = zext &lt;3 x i48&gt; %arg2 to &lt;3 x i64&gt;
  store &lt;3 x i64&gt; %v8, ptr addrspace(1) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-ecfc5efd" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `select` of `half`, given a NaN." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-ecfc5efd.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @floats_3920(ptr addrspace(1) %ptr2, i1 %arg0, half %arg1, half %arg2) {
entry:
  %v10 = select i1 %arg0, half %arg1, half %arg2
  store half %v10, ptr addrspace(1) %ptr2, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-9800dee4" classname="ldsmith.findings">
            <failure message="GlobalISel gives a wrong value for `add`, `or` and `xor` of `i64`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-9800dee4.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @graph_4621(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, i64 %arg2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr &lt;128 x i8&gt;, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr &lt;128 x i8&gt;, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = load i64, ptr addrspace(1) %p1, align 16
  %p4 = getelementptr i8, ptr addrspace(1) %p1, i64 8
  %v5 = load i8, ptr addrspace(1) %p4, align 8
  %v6 = sext i8 %v5 to i64
  %v7 = icmp eq i64 %v3, %v6
  %v8 = zext i1 %v7 to i64
  %v9 = add i64 %arg2, %v8
  %v10 = or i64 %v9, 2
  %v11 = bitcast i64 %v10 to &lt;2 x i32&gt;
  %v12 = bitcast i64 %v6 to &lt;2 x i32&gt;
  %v13 = extractelement &lt;2 x i32&gt; %v12, i32 1
  %v14 = insertelement &lt;2 x i32&gt; %v11, i32 %v13, i32 0
  %v15 = bitcast &lt;2 x i32&gt; %v14 to i64
  %v16 = and i64 %v3, 63
  %v17 = ashr i64 %v10, %v16
  %v18 = lshr i64 %v15, 16
  %v19 = and i64 %v18, 4294967295
  %v20 = and i64 %v19, 63
  %v21 = xor i64 %v20, 63
  %v22 = shl i64 131072, %v21
  store i64 %v17, ptr addrspace(1) %p2, align 16
  %p23 = getelementptr i8, ptr addrspace(1) %p2, i64 8
  store i64 %v22, ptr addrspace(1) %p23, align 8
  %p24 = getelementptr i8, ptr addrspace(1) %p2, i64 16
  store i64 %v19, ptr addrspace(1) %p24, align 16
  %v25 = zext i1 %v7 to i64
  %p26 = getelementptr i8, ptr addrspace(1) %p2, i64 24
  store i64 %v25, ptr addrspace(1) %p26, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-2b3a898c" classname="ldsmith.findings">
            <failure message="GlobalISel gives a wrong value for `icmp` and `select` of `i16`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-2b3a898c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --opt
define amdgpu_kernel void @flow_1852(ptr addrspace(1) %ptr0, i16 %arg2, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr9, i16 %arg0) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr &lt;32 x i8&gt;, ptr addrspace(1) %ptr0, i32 %v0
  %v3 = load i16, ptr addrspace(1) %p1, align 16
  %v6 = icmp ne i16 %v3, %arg0
  %v15 = select i1 %v6, i16 2, i16 31233
  br i1 %v6, label %then2, label %else2
then2:
  br label %join2
else2:
  store i16 %arg2, ptr addrspace(1) %ptr9, align 2
  br label %join2
join2:
  store i16 %v15, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-7ecbba69" classname="ldsmith.findings">
            <failure message="GlobalISel gives a wrong value for `uadd.with.overflow` of `i64`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-7ecbba69.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @graph_9496(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr5) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,256&quot; {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p0 = getelementptr [8 x i8], ptr addrspace(1) %ptr5, i32 %v0
  %v5 = load i64, ptr addrspace(1) %p0, align 8
  %v8 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %v5, i64 16383)
  %v10 = extractvalue { i64, i1 } %v8, 0
  %v11 = shl i64 %v10, 16
  %v12 = ashr i64 %v11, 32
  store i64 %v10, ptr addrspace(1) %ptr4, align 4
  store i64 %v12, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64)
</failure>
        </testcase>
        <testcase name="value-b5c4ad50" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `fadd` and `fcmp` of `half`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-b5c4ad50.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @floats_13892(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, half %arg0, ptr addrspace(1) %ptr5) {
entry:
  %v3 = load half, ptr addrspace(1) %ptr5, align 16
  %v5 = fadd half %v3, %arg0
  %v6 = fcmp ule half %v5, 0.5
  store i1 %v6, ptr addrspace(1) %ptr4, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-0855d1c8" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `phi` of `&lt;5 x half&gt;`, given a NaN." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-0855d1c8.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @branch_13042(i1 %arg0, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr0) {
head:
  br i1 %arg0, label %then, label %else
then:
  %v5 = load &lt;5 x half&gt;, ptr addrspace(1) %ptr0, align 16
  br label %join
else:
  br label %join
join:
  %v6 = phi &lt;5 x half&gt; [ %v5, %then ], [ &lt;half 0.5, half 3.0, half 0.5, half -0.5, half -0.0&gt;, %else ]
  store &lt;5 x half&gt; %v6, ptr addrspace(1) %ptr2, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-2bf48800" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `fneg`, `fcmp` and `select` of `&lt;2 x half&gt;` into `v_max_legacy_f32`, which gives a wrong value." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-2bf48800.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @clamp_379(ptr addrspace(1) %ptr0, i32 %arg1, ptr addrspace(1) %ptr2, i32 %arg3, ptr addrspace(1) %ptr4, half %arg5, ptr addrspace(1) %ptr6, &lt;2 x half&gt; %arg0) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,64&quot; &quot;denormal-fp-math-f32&quot;=&quot;preserve-sign,preserve-sign&quot; {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = sext i32 %v0 to i64
  %p2 = getelementptr [4 x i8], ptr addrspace(1) %ptr0, i64 %v1
  %p3 = getelementptr i8, ptr addrspace(1) %p2, i64 4
  %v4 = load &lt;2 x half&gt;, ptr addrspace(1) %p3, align 4
  %p5 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i32 %arg1
  %v6 = load &lt;2 x half&gt;, ptr addrspace(1) %p5, align 4
  %v14 = call &lt;2 x half&gt; @llvm.fma.v2f16(&lt;2 x half&gt; %v6, &lt;2 x half&gt; %v4, &lt;2 x half&gt; %arg0)
  %v15 = fneg &lt;2 x half&gt; %v14
  %v16 = fcmp ugt &lt;2 x half&gt; %v15, &lt;half 0.0, half 0.0&gt;
  %v17 = select &lt;2 x i1&gt; %v16, &lt;2 x half&gt; %v15, &lt;2 x half&gt; &lt;half 0.0, half 0.0&gt;
  %v18 = fcmp ult &lt;2 x half&gt; %v17, &lt;half 1.0, half 1.0&gt;
  %v19 = select &lt;2 x i1&gt; %v18, &lt;2 x half&gt; %v17, &lt;2 x half&gt; &lt;half 1.0, half 1.0&gt;
  %v20 = insertelement &lt;2 x half&gt; %v19, half %arg5, i32 0
  store &lt;2 x half&gt; %v20, ptr addrspace(1) %ptr6, align 4
  ret void
}

declare &lt;2 x half&gt; @llvm.fma.v2f16(&lt;2 x half&gt;, &lt;2 x half&gt;, &lt;2 x half&gt;)
declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-61c58876" classname="ldsmith.findings">
            <failure message="GlobalISel gives a wrong value for `phi` of `i32`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-61c58876.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @flow_5492(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, i8 %arg2, i32 %arg3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = getelementptr inbounds &lt;64 x i8&gt;, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds &lt;64 x i8&gt;, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = load i32, ptr addrspace(1) %p1, align 16
  %v4 = sext i8 %arg2 to i32
  %p5 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 4
  %v6 = load i32, ptr addrspace(1) %p5, align 4
  %v7 = sub i32 %v4, %arg3
  %v8 = sub i32 16776960, %v7
  %v9 = icmp sle i32 %v3, %v8
  br i1 %v9, label %join1, label %then1
then1:
  %v10 = and i32 %arg3, 65
  %v11 = or i32 %v10, %v8
  br i1 %v9, label %else2, label %then2
then2:
  %v12 = zext i1 %v9 to i32
  %v13 = sub i32 %v8, %v12
  store i32 %v8, ptr addrspace(1) %p2, align 16
  br label %join2
else2:
  %v14 = add i32 %v11, %v6
  %v15 = add i32 %v6, %v14
  %p16 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 4
  store i32 %v15, ptr addrspace(1) %p16, align 4
  br label %join2
join2:
  %v17 = phi i32 [ %v13, %then2 ], [ %v15, %else2 ]
  %p18 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 8
  store i32 %arg3, ptr addrspace(1) %p18, align 8
  br label %join1
join1:
  %v19 = phi i32 [ %v8, %entry ], [ -16776961, %join2 ]
  %v20 = sub i32 %v3, %v19
  %p21 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 12
  store i32 %v8, ptr addrspace(1) %p21, align 4
  %p22 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 16
  store i32 %v20, ptr addrspace(1) %p22, align 16
  %v23 = sext i1 %v9 to i32
  %p24 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 20
  store i32 %v23, ptr addrspace(1) %p24, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
</failure>
        </testcase>
        <testcase name="value-ceaad5d6" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `maxnum` and `minnum` of `&lt;4 x float&gt;` into `v_max_f32 clamp`, which gives a wrong value, given a denormal." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-ceaad5d6.ll --mcpu=gfx803 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @clamp_4192(ptr addrspace(1) %ptr2, &lt;4 x float&gt; %arg0) &quot;denormal-fp-math-f32&quot;=&quot;preserve-sign,preserve-sign&quot; {
  %v4 = call &lt;4 x float&gt; @llvm.maxnum.v4f32(&lt;4 x float&gt; %arg0, &lt;4 x float&gt; &lt;float 0.0, float 0.0, float 0.0, float 0.0&gt;)
  %v5 = call &lt;4 x float&gt; @llvm.minnum.v4f32(&lt;4 x float&gt; %v4, &lt;4 x float&gt; &lt;float 1.0, float 1.0, float 1.0, float 1.0&gt;)
  store &lt;4 x float&gt; %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare &lt;4 x float&gt; @llvm.maxnum.v4f32(&lt;4 x float&gt;, &lt;4 x float&gt;)
declare &lt;4 x float&gt; @llvm.minnum.v4f32(&lt;4 x float&gt;, &lt;4 x float&gt;)
</failure>
        </testcase>
        <testcase name="value-ddabb01f" classname="ldsmith.findings">
            <failure message="GlobalISel turns `fabs` and `copysign` of `half` into `global_load_d16_b16`, which gives a wrong value, given a signed zero." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-ddabb01f.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @floats_6211(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
entry:
  %v5 = load half, ptr addrspace(1) %ptr3, align 2
  %v13 = call half @llvm.fabs.f16(half %v5)
  %v14 = call half @llvm.copysign.f16(half 0.0, half %v13)
  store half %v14, ptr addrspace(1) %ptr2, align 2
  ret void
}

declare half @llvm.copysign.f16(half, half)
declare half @llvm.fabs.f16(half)
</failure>
        </testcase>
        <testcase name="addressing-1ae595d2" classname="ldsmith.findings">
            <failure message="The code for `add` and `xor` of `i32` breaks a rule at `flat_store_dwordx4`: the address space is chosen before the offset is added, and differs after it." type="miscompile (addressing)">the address space is chosen before the offset is added, and differs after it
ldsmith check reports/llvm-22/findings/addressing-1ae595d2.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @indices_148(ptr noalias %ptr2, i32 %arg3, &lt;4 x i32&gt; %arg0, &lt;4 x i32&gt; %arg1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v3 = add i32 %v0, %arg3
  %v4 = and i32 %v3, 2147483647
  %v7 = xor i32 %v4, 1
  %p8 = getelementptr &lt;4 x i32&gt;, ptr %ptr2, i32 %v7
  store &lt;4 x i32&gt; %arg1, ptr %p8, align 16
  %v11 = add i32 %v4, 64
  %p12 = getelementptr inbounds &lt;4 x i32&gt;, ptr %ptr2, i32 %v11
  store &lt;4 x i32&gt; %arg0, ptr %p12, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="volatile-94612141" classname="ldsmith.findings">
            <failure message="The code for `load` of `i16` breaks a rule at `global_load_d16_hi_b16`: a volatile access is made more often than in the IR." type="miscompile (volatile)">a volatile access is made more often than in the IR
ldsmith check reports/llvm-22/findings/volatile-94612141.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @halves_15726(ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr7, ptr addrspace(1) %ptr0) {
  %v3 = load volatile i16, ptr addrspace(1) %ptr7, align 1
  %v8 = load &lt;2 x half&gt;, ptr addrspace(1) %ptr6, align 1
  %v9 = bitcast i16 %v3 to half
  %v10 = insertelement &lt;2 x half&gt; %v8, half %v9, i32 1
  store &lt;2 x half&gt; %v10, ptr addrspace(1) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-f62772ea" classname="ldsmith.findings">
            <failure message="GlobalISel gives a wrong value for `phi` of `i16`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-f62772ea.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @flow_9998(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr0) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [2 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v5 = load i16, ptr addrspace(1) %p0, align 2
  %v9 = icmp ugt i16 %v5, 255
  br i1 %v9, label %join1, label %then1
then1:
  br label %join1
join1:
  %v11 = phi i16 [ 1, %entry ], [ 15366, %then1 ]
  store i16 %v11, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-11baf276" classname="ldsmith.findings">
            <failure message="GlobalISel gives a wrong value for `add` of `&lt;2 x i16&gt;`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-11baf276.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @graph_2373(&lt;2 x i16&gt; %arg3, &lt;2 x i16&gt; %arg1, ptr addrspace(1) %ptr1) {
entry:
  %v9 = add &lt;2 x i16&gt; %arg3, %arg1
  %v10 = trunc &lt;2 x i16&gt; %v9 to &lt;2 x i8&gt;
  store &lt;2 x i8&gt; %v10, ptr addrspace(1) %ptr1, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-1ef4e143" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `fsub` and `fmul` of `half`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-1ef4e143.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @floats_1273(ptr addrspace(1) %ptr2, half %arg0, half %arg1, half %arg2) {
entry:
  %v10 = fsub half %arg2, %arg1
  %v14 = fmul half %v10, %arg0
  store half %v14, ptr addrspace(1) %ptr2, align 2
  ret void
}
</failure>
        </testcase>
        <testcase name="value-7bf2ba3c" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `amdgcn.fmed3` of `float` into `v_max_f32 clamp`, which gives a wrong value, given a NaN." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-7bf2ba3c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @clamp_19205(ptr addrspace(1) %ptr3, float %arg0) &quot;amdgpu-dx10-clamp&quot;=&quot;false&quot; {
  %v9 = call float @llvm.amdgcn.fmed3.f32(float 1.0, float 0.0, float %arg0)
  store float %v9, ptr addrspace(1) %ptr3, align 1
  ret void
}

declare float @llvm.amdgcn.fmed3.f32(float, float, float)
</failure>
        </testcase>
        <testcase name="value-8727b88b" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `fma` of `half`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-8727b88b.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @floats_4256(ptr addrspace(1) %ptr0, half %arg2, ptr addrspace(1) %ptr2, half %arg0) {
entry:
  %v7 = call half @llvm.fma.f16(half %arg0, half %arg0, half %arg2)
  store half %v7, ptr addrspace(1) %ptr2, align 2
  ret void
}

declare half @llvm.fma.f16(half, half, half)
</failure>
        </testcase>
        <testcase name="value-eb3325eb" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `fcmp` and `select` of `float` into `v_max_legacy_f32`, which gives a wrong value, given a denormal." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-eb3325eb.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @clamp_587(ptr addrspace(1) %ptr2, float %arg0) &quot;denormal-fp-math-f32&quot;=&quot;preserve-sign,preserve-sign&quot; {
  %v8 = fcmp ugt float %arg0, 0.0
  %v9 = select i1 %v8, float %arg0, float 0.0
  store float %v9, ptr addrspace(1) %ptr2, align 2
  ret void
}
</failure>
        </testcase>
        <testcase name="addressing-a51051b2" classname="ldsmith.findings">
            <failure message="The code for `load` and `store` of `&lt;6 x i8&gt;` breaks a rule at `global_load_ushort`: the address is not a multiple of 2." type="miscompile (addressing)">the address is not a multiple of 2
ldsmith check reports/llvm-22/findings/addressing-a51051b2.ll --mcpu=gfx942 --mtriple=amdgcn-- -O2
define amdgpu_kernel void @i1_1621(ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr6) {
  %v2 = load &lt;6 x i8&gt;, ptr addrspace(1) %ptr6, align 1
  store &lt;6 x i8&gt; %v2, ptr addrspace(1) %ptr5, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="abi-b21f32c3" classname="ldsmith.findings">
            <failure message="The code breaks a rule: @buffer_1897.lds0 is misaligned, overlaps another global or lies outside the allocated LDS." type="miscompile (abi)">@buffer_1897.lds0 is misaligned, overlaps another global or lies outside the allocated LDS
ldsmith check reports/llvm-22/findings/abi-b21f32c3.ll --mcpu=gfx950 --mtriple=amdgcn-- -O2
@buffer_1897.lds0 = internal addrspace(3) global [3072 x i8] undef, align 2

define amdgpu_kernel void @buffer_1897(&lt;4 x i32&gt; %arg0, i32 %arg1) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,256&quot; {
  %v0 = and i32 %arg1, 65535
  %v1 = shl i32 %v0, 4
  %v2 = call i32 @llvm.amdgcn.workitem.id.y()
  %p3 = getelementptr [4 x i8], ptr addrspace(3) @buffer_1897.lds0, i32 %v2
  %p4 = getelementptr i8, ptr addrspace(3) %p3, i32 2048
  %v5 = load float, ptr addrspace(3) %p4, align 2
  %v6 = add i32 %v1, 16
  call void @llvm.amdgcn.raw.buffer.store.f32(float %v5, &lt;4 x i32&gt; %arg0, i32 %v6, i32 0, i32 0)
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
declare void @llvm.amdgcn.raw.buffer.store.f32(float, &lt;4 x i32&gt;, i32, i32, i32)
</failure>
        </testcase>
        <testcase name="missing-wait-e7a89756" classname="ldsmith.findings">
            <failure message="The code for `icmp`, `add` and `amdgcn.global.load.lds` of `i32` breaks a rule at `ds_read_b32`: the load into LDS on line 15 may still be on its way." type="miscompile (missing-wait)">the load into LDS on line 15 may still be on its way: vmcnt(0) is missing
ldsmith check reports/llvm-22/findings/missing-wait-e7a89756.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
@staging_2359.lds0 = internal addrspace(3) global [512 x i8] undef, align 16
@staging_2359.lds2 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_2359(i32 %arg0, ptr addrspace(1) %ptr3, i32 %arg4, ptr addrspace(1) %ptr0) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,32&quot; {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp ne i32 %arg0, 0
  br i1 %v1, label %stage0, label %after0
stage0:
  br label %after0
after0:
  %v4 = add i32 %v0, 0
  %p5 = getelementptr i32, ptr addrspace(3) @staging_2359.lds2, i32 %v4
  %v6 = load i32, ptr addrspace(3) %p5, align 4
  %p12 = getelementptr i32, ptr addrspace(1) %ptr3, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p12, ptr addrspace(3) @staging_2359.lds0, i32 2, i32 128, i32 0)
  %v13 = icmp ne i32 %arg4, 0
  br i1 %v13, label %stage5, label %after5
stage5:
  br label %after5
after5:
  %v15 = add i32 %v0, 32
  %p16 = getelementptr i32, ptr addrspace(3) @staging_2359.lds0, i32 %v15
  %v17 = load i32, ptr addrspace(3) %p16, align 4
  %v18 = add i32 %v6, %v17
  store i32 %v18, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
</failure>
        </testcase>
        <testcase name="addressing-f4493230" classname="ldsmith.findings">
            <failure message="The code for `mul` and `add` of `i8` breaks a rule at `flat_load_dwordx2`: the address is not a multiple of 8." type="miscompile (addressing)">the address is not a multiple of 8
ldsmith check reports/llvm-22/findings/addressing-f4493230.ll --mcpu=gfx1012 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @dot4_4462(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr5, i8 %arg0, i8 %arg1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p5 = load ptr, ptr addrspace(1) %ptr1, align 8
  %p6 = getelementptr [8 x i8], ptr %p5, i32 %v0
  %p7 = getelementptr i8, ptr %p6, i64 7
  %v8 = load i64, ptr %p7, align 1
  %v13 = lshr i64 %v8, 8
  %v14 = and i64 %v13, 255
  %v15 = trunc i64 %v14 to i8
  %v16 = mul i8 %v15, %arg1
  %v31 = add i8 %arg0, %v16
  store i8 %v31, ptr addrspace(1) %ptr5, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="hazard-64f8a048" classname="ldsmith.findings">
            <failure message="The code breaks a rule at `global_load_ushort`: a clause that XNACK may replay overwrites its own operands." type="miscompile (hazard)">a clause that XNACK may replay overwrites its own operands (line 28): 1 more wait states are needed
ldsmith check reports/llvm-22/findings/hazard-64f8a048.ll --mcpu=gfx942 --mtriple=amdgcn-- -O2 --global-isel
define amdgpu_kernel void @branch_13496(i32 %arg0, ptr addrspace(4) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr4) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = sext i32 %arg0 to i64
  %p2 = getelementptr [64 x i8], ptr addrspace(4) %ptr1, i64 %v1
  %p3 = getelementptr i8, ptr addrspace(4) %p2, i64 6
  %v4 = load &lt;8 x i64&gt;, ptr addrspace(4) %p3, align 2
  %p5 = getelementptr i8, ptr addrspace(1) %ptr2, i64 8388608
  %v6 = load i32, ptr addrspace(1) %p5, align 1
  %v7 = icmp ult i32 %v0, %v6
  br i1 %v7, label %then, label %join
then:
  %v8 = load &lt;8 x i64&gt;, ptr addrspace(1) %ptr0, align 4
  br label %join
join:
  %v9 = phi &lt;8 x i64&gt; [ %v4, %head ], [ %v8, %then ]
  store &lt;8 x i64&gt; %v9, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="hazard-f8292635" classname="ldsmith.findings">
            <failure message="The code breaks a rule at `s_cbranch_vccnz`: a scalar load may have spoilt VCCZ since VCC was written." type="miscompile (hazard)">a scalar load may have spoilt VCCZ since VCC was written
ldsmith check reports/llvm-22/findings/hazard-f8292635.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --opt
@branch_12214.lds0 = internal addrspace(3) global [4 x i8] undef, align 4

define amdgpu_kernel void @branch_12214(ptr addrspace(4) %ptr2, i32 %arg4, ptr addrspace(1) align 64 %ptr5, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr6) {
head:
  %v2 = load &lt;5 x i96&gt;, ptr addrspace(1) %ptr6, align 16
  %v3 = load i32, ptr addrspace(3) @branch_12214.lds0, align 4
  %v4 = trunc i32 %v3 to i1
  br i1 %v4, label %then, label %else
then:
  store &lt;5 x i96&gt; %v2, ptr addrspace(1) %ptr4, align 4
  %p6 = getelementptr i8, ptr addrspace(4) %ptr2, i64 -1024
  %v7 = load &lt;5 x i96&gt;, ptr addrspace(4) %p6, align 64
  br label %join
else:
  %v9 = and &lt;5 x i96&gt; %v2, %v2
  br label %join
join:
  %v10 = phi &lt;5 x i96&gt; [ %v7, %then ], [ %v9, %else ]
  %p11 = getelementptr [64 x i8], ptr addrspace(1) %ptr5, i32 %arg4
  %p12 = getelementptr i8, ptr addrspace(1) %p11, i64 2
  store &lt;5 x i96&gt; %v10, ptr addrspace(1) %p12, align 2
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-1a5ea77d" classname="ldsmith.findings">
            <failure message="GlobalISel cannot select `G_LOAD` for `alloca` and `memcpy` of `i32`." type="crash">cannot select: %59:vreg_64(s64) = G_LOAD %58:vgpr(p3) :: (load (s64) from %ir.p4 + 8, align 4, addrspace 3)
ldsmith check reports/llvm-22/findings/crash-1a5ea77d.ll --mcpu=gfx600 --mtriple=amdgcn-- -O2 --global-isel
define amdgpu_kernel void @private_459(i32 %arg0, ptr addrspace(3) align 4 %ptr1, i32 %arg3, i16 %arg1) {
  %own0 = alloca &lt;8 x i16&gt;, align 2, addrspace(5)
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = xor i32 %arg0, %v1
  %v3 = add i32 %v2, -1024
  %p4 = getelementptr [16 x i8], ptr addrspace(3) %ptr1, i32 %v3
  call void @llvm.memcpy.p5.p3.i32(ptr addrspace(5) align 2 %own0, ptr addrspace(3) align 4 %p4, i32 16, i1 false)
  %v5 = and i32 %v1, 7
  %p6 = getelementptr &lt;2 x i8&gt;, ptr addrspace(5) %own0, i32 %v5
  store i16 %arg1, ptr addrspace(5) %p6, align 2
  %v10 = and i32 %arg3, 7
  %p11 = getelementptr &lt;2 x i8&gt;, ptr addrspace(5) %own0, i32 %v10
  store i16 %arg1, ptr addrspace(5) %p11, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.memcpy.p5.p3.i32(ptr addrspace(5), ptr addrspace(3), i32, i1)
</failure>
        </testcase>
        <testcase name="crash-16016623" classname="ldsmith.findings">
            <failure message="GlobalISel cannot select `G_TRUNC` for `and` of `&lt;11 x i1&gt;`." type="crash">cannot select: %77:vgpr_32(s1) = G_TRUNC %218:vgpr_16(s16)
ldsmith check reports/llvm-22/findings/crash-16016623.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @i1_18087(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr5) {
  %v4 = load &lt;11 x i1&gt;, ptr addrspace(1) %ptr5, align 2
  %v8 = load &lt;11 x i1&gt;, ptr addrspace(1) %ptr3, align 2
  %v9 = and &lt;11 x i1&gt; %v4, %v8
  store &lt;11 x i1&gt; %v9, ptr addrspace(1) %ptr1, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-41f3d8f8" classname="ldsmith.findings">
            <failure message="GlobalISel cannot legalize `G_IMPLICIT_DEF` for `xor` of `&lt;5 x i96&gt;`." type="crash">unable to legalize instruction: %31:_(&lt;5 x s96&gt;) = G_IMPLICIT_DEF
ldsmith check reports/llvm-22/findings/crash-41f3d8f8.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O1 --global-isel
define amdgpu_kernel void @branch_8691(ptr addrspace(1) %ptr5, i1 %arg0, &lt;5 x i96&gt; %arg1, ptr addrspace(1) %ptr0) {
head:
  br i1 %arg0, label %then, label %else
then:
  %v6 = load &lt;5 x i96&gt;, ptr addrspace(1) %ptr5, align 4
  br label %join
else:
  %v7 = xor &lt;5 x i96&gt; %arg1, %arg1
  br label %join
join:
  %v8 = phi &lt;5 x i96&gt; [ %v6, %then ], [ %v7, %else ]
  store &lt;5 x i96&gt; %v8, ptr addrspace(1) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-4e42be61" classname="ldsmith.findings">
            <failure message="GlobalISel cannot legalize `G_SEXTLOAD` for `sext` of `i65`." type="crash">unable to legalize instruction: %16:_(s65) = G_SEXTLOAD %14:_(p4) :: (dereferenceable invariant load (s64) from %ir.arg1.kernarg.offset, align 16, addrspace 4)
ldsmith check reports/llvm-22/findings/crash-4e42be61.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @access_15717(ptr addrspace(1) %ptr3, i8 %arg0, i64 %arg1) {
  %v10 = sext i64 %arg1 to i65
  store i65 %v10, ptr addrspace(1) %ptr3, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-700ae721" classname="ldsmith.findings">
            <failure message="LLVM crashes in Legalizer on `store` of `&lt;4 x i24&gt;`: segmentation fault." type="crash">segmentation fault in pass &apos;Legalizer&apos;
ldsmith check reports/llvm-22/findings/crash-700ae721.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @branch_5801(ptr addrspace(1) %ptr2, &lt;4 x i24&gt; %arg3) {
head:
  store &lt;4 x i24&gt; %arg3, ptr addrspace(1) %ptr2, align 16
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-8b9c501a" classname="ldsmith.findings">
            <failure message="GlobalISel cannot legalize `G_STORE` for `store` of `&lt;7 x i17&gt;`." type="crash">unable to legalize instruction: G_STORE %10:_(&lt;7 x s17&gt;), %11:_(p3) :: (store (&lt;7 x s17&gt;) into `ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @llvm.amdgcn.kernel.access_27.lds, i32 2063)`, align 1, addrspace 3)
ldsmith check reports/llvm-22/findings/crash-8b9c501a.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
@access_27.lds0 = internal addrspace(3) global [2078 x i8] undef, align 32

define amdgpu_kernel void @access_27(&lt;7 x i17&gt; %arg0) {
  %p5 = getelementptr i8, ptr addrspace(3) @access_27.lds0, i32 2063
  store &lt;7 x i17&gt; %arg0, ptr addrspace(3) %p5, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-13be2f0e" classname="ldsmith.findings">
            <failure message="LLVM crashes in Post-RA pseudo instruction expansion pass on `select` of `&lt;2 x half&gt;`: segmentation fault." type="crash">segmentation fault in pass &apos;Post-RA pseudo instruction expansion pass&apos;
ldsmith check reports/llvm-22/findings/crash-13be2f0e.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @floats_2565(ptr addrspace(1) %ptr3, &lt;2 x half&gt; %arg0, &lt;2 x i1&gt; %arg1) {
entry:
  %v6 = select &lt;2 x i1&gt; %arg1, &lt;2 x half&gt; &lt;half 0.5, half 0.5&gt;, &lt;2 x half&gt; %arg0
  store &lt;2 x half&gt; %v6, ptr addrspace(1) %ptr3, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-dd61ba4a" classname="ldsmith.findings">
            <failure message="GlobalISel cannot select `G_TRUNC` for `trunc` and `insertelement` of `i32`." type="crash">cannot select: %30:vgpr_32(s16) = G_TRUNC %29:vgpr_32(s32)
ldsmith check reports/llvm-22/findings/crash-dd61ba4a.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @halves_2389(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,64&quot; {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p8 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i32 %v0
  %v9 = load i32, ptr addrspace(1) %p8, align 4
  %v11 = trunc i32 %v9 to i16
  %v12 = insertelement &lt;2 x i16&gt; &lt;i16 -1, i16 8361&gt;, i16 %v11, i32 0
  store &lt;2 x i16&gt; %v12, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
</failure>
        </testcase>
        <testcase name="crash-425f20b9" classname="ldsmith.findings">
            <failure message="GlobalISel cannot select `G_MERGE_VALUES` for `store` of `i8`." type="crash">cannot select: %58:sreg_32(s32) = G_MERGE_VALUES %56:sgpr(s16), %64:sgpr(s16)
ldsmith check reports/llvm-22/findings/crash-425f20b9.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @graph_2805(ptr addrspace(1) %ptr1, i8 %arg0, i8 %arg2, i8 %arg3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p2 = getelementptr &lt;16 x i8&gt;, ptr addrspace(1) %ptr1, i32 %v0
  store i8 %arg2, ptr addrspace(1) %p2, align 16
  %p20 = getelementptr i8, ptr addrspace(1) %p2, i64 1
  store i8 %arg3, ptr addrspace(1) %p20, align 1
  %p21 = getelementptr i8, ptr addrspace(1) %p2, i64 2
  store i8 %arg0, ptr addrspace(1) %p21, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="crash-4080a631" classname="ldsmith.findings">
            <failure message="GlobalISel cannot legalize `G_STORE` for `icmp`, `xor` and `add` of `&lt;2 x i33&gt;`." type="crash">unable to legalize instruction: G_STORE %76:_(&lt;2 x s33&gt;), %78:_(p1) :: (store (&lt;2 x s33&gt;) into %ir.p19, align 16, addrspace 1)
ldsmith check reports/llvm-22/findings/crash-4080a631.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
@branch_909.lds0 = internal addrspace(3) global [48 x i8] undef, align 16

define amdgpu_kernel void @branch_909(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, ptr %ptr2, i32 %arg3, ptr %ptr4, ptr addrspace(1) %ptr5) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = addrspacecast ptr addrspace(1) %ptr0 to ptr
  %p2 = getelementptr [16 x i8], ptr %p1, i32 %v0
  %v3 = load &lt;2 x i33&gt;, ptr %p2, align 16
  %p4 = addrspacecast ptr addrspace(1) %ptr1 to ptr
  %p5 = getelementptr [4 x i8], ptr %p4, i32 %v0
  %p6 = getelementptr i8, ptr %p5, i64 1048572
  %v7 = load i32, ptr %p6, align 1
  %p8 = getelementptr [4 x i8], ptr %ptr2, i32 %v0
  %v9 = load i32, ptr %p8, align 4
  %v10 = icmp ugt i32 %v7, %v9
  br i1 %v10, label %then, label %join
then:
  %v11 = xor i32 %arg3, %v0
  %v12 = add i32 %v11, 255
  %p13 = getelementptr [16 x i8], ptr addrspace(3) @branch_909.lds0, i32 %v12
  store &lt;2 x i33&gt; %v3, ptr addrspace(3) %p13, align 16
  %p14 = getelementptr [16 x i8], ptr %ptr4, i32 %v0
  %p15 = getelementptr i8, ptr %p14, i64 4096
  %v16 = load &lt;2 x i33&gt;, ptr %p15, align 16
  br label %join
join:
  %v17 = phi &lt;2 x i33&gt; [ %v3, %head ], [ %v16, %then ]
  %v18 = lshr &lt;2 x i33&gt; %v17, &lt;i33 32, i33 32&gt;
  %p19 = getelementptr i8, ptr addrspace(1) %ptr5, i64 8388592
  store &lt;2 x i33&gt; %v18, ptr addrspace(1) %p19, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
</failure>
        </testcase>
        <testcase name="crash-7cb72a52" classname="ldsmith.findings">
            <failure message="LLVM crashes on `phi` of `&lt;3 x i17&gt;`: Broken function found: Invalid bitcast." type="crash">Broken function found: Invalid bitcast: %v3.bc = bitcast &lt;3 x i17&gt; %3 to &lt;2 x i32&gt;
ldsmith check reports/llvm-22/findings/crash-7cb72a52.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @branch_1505(ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr7, i1 %arg0, ptr addrspace(1) %ptr8) {
head:
  %v3 = load &lt;3 x i17&gt;, ptr addrspace(1) %ptr8, align 1
  br i1 %arg0, label %then, label %join
then:
  %v10 = load &lt;3 x i17&gt;, ptr addrspace(1) %ptr7, align 8
  br label %join
join:
  %v11 = phi &lt;3 x i17&gt; [ %v3, %head ], [ %v10, %then ]
  store &lt;3 x i17&gt; %v11, ptr addrspace(1) %ptr6, align 8
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-5c6fb4af" classname="ldsmith.findings">
            <failure message="GlobalISel cannot select `G_TRUNC` for `or` of `&lt;2 x i1&gt;`." type="crash">cannot select: %48:vgpr_32(s1) = G_TRUNC %213:vgpr_32(s32)
ldsmith check reports/llvm-22/findings/crash-5c6fb4af.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @i1_829(ptr addrspace(1) %ptr2, &lt;2 x i1&gt; %arg1, ptr addrspace(1) %ptr0) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,64&quot; {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v4 = load &lt;2 x i1&gt;, ptr addrspace(1) %p0, align 4
  %v13 = or &lt;2 x i1&gt; %v4, %arg1
  store &lt;2 x i1&gt; %v13, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="crash-ed349397" classname="ldsmith.findings">
            <failure message="GlobalISel cannot select `G_PHI` for `phi` of `i64`." type="crash">cannot select: %25:sreg_64_xexec(s1) = G_PHI %41:vcc(s1), %bb.1, %24:vcc(s1), %bb.2
ldsmith check reports/llvm-22/findings/crash-ed349397.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @flow_4350(i64 %arg3, i64 %arg4, i1 %arg0, i1 %arg1) {
entry:
  br i1 %arg1, label %else1, label %then1
then1:
  br label %join1
else1:
  %v8 = icmp sle i64 %arg4, %arg3
  br label %join1
join1:
  %v13 = phi i1 [ true, %then1 ], [ %v8, %else1 ]
  br i1 %v13, label %then3, label %else3
then3:
  br i1 %arg0, label %then4, label %join4
then4:
  br label %join4
join4:
  br label %join3
else3:
  br label %join3
join3:
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-0d61c272" classname="ldsmith.findings">
            <failure message="GlobalISel cannot select `G_LOAD` for `select` of `i16`." type="crash">cannot select: %35:sreg_32(s16) = G_LOAD %25:sgpr(p1) :: (&quot;amdgpu-noclobber&quot; load (s16) from %ir.2, align 16, addrspace 1)
ldsmith check reports/llvm-22/findings/crash-0d61c272.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @halves_16237(ptr addrspace(3) %ptr0, ptr addrspace(1) align 16 %ptr1, ptr addrspace(1) %ptr2, i32 %arg3, ptr %ptr4) {
  %v2 = load i16, ptr addrspace(1) %ptr1, align 16
  %p3 = getelementptr i8, ptr addrspace(3) %ptr0, i32 12
  store i16 -17, ptr addrspace(3) %p3, align 4
  %v4 = insertelement &lt;2 x i16&gt; &lt;i16 63, i16 -16&gt;, i16 %v2, i32 1
  %p5 = load ptr, ptr addrspace(1) %ptr2, align 8
  %p6 = getelementptr i8, ptr %p5, i64 5
  %v7 = load i1, ptr %p6, align 1
  %v8 = select i1 %v7, &lt;2 x i16&gt; %v4, &lt;2 x i16&gt; &lt;i16 1, i16 -1&gt;
  %v9 = and i32 %arg3, 15
  %p10 = getelementptr [4 x i8], ptr %ptr4, i32 %v9
  store &lt;2 x i16&gt; %v8, ptr %p10, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-55edb2ce" classname="ldsmith.findings">
            <failure message="GlobalISel cannot select `G_UNMERGE_VALUES` for `phi` of `&lt;7 x i64&gt;`." type="crash">cannot select: %34:sreg_64(s64), %35:sreg_64(s64), %36:sreg_64(s64), %37:sreg_64(s64), %38:sreg_64(s64), %39:sreg_64(s64), %40:sreg_64(s64) = G_UNMERGE_VALUES %26:sgpr(&lt;7 x s64&gt;)
ldsmith check reports/llvm-22/findings/crash-55edb2ce.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @branch_8638(i1 %arg1, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr7) {
head:
  %v2 = load &lt;7 x i64&gt;, ptr addrspace(1) %ptr7, align 4
  br i1 %arg1, label %then, label %join
then:
  %v11 = load &lt;7 x i64&gt;, ptr addrspace(1) %ptr5, align 16
  br label %join
join:
  %v12 = phi &lt;7 x i64&gt; [ %v2, %head ], [ %v11, %then ]
  store &lt;7 x i64&gt; %v12, ptr addrspace(1) %ptr1, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-804932d4" classname="ldsmith.findings">
            <failure message="LLVM crashes in AMDGPUPostLegalizerCombiner on `trunc` of `&lt;4 x i24&gt;`: segmentation fault." type="crash">segmentation fault in pass &apos;AMDGPUPostLegalizerCombiner&apos;
ldsmith check reports/llvm-22/findings/crash-804932d4.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @access_12595(ptr addrspace(1) %ptr3, &lt;4 x i64&gt; %arg1) {
  %v8 = trunc &lt;4 x i64&gt; %arg1 to &lt;4 x i24&gt;
  store &lt;4 x i24&gt; %v8, ptr addrspace(1) %ptr3, align 2
  ret void
}
</failure>
        </testcase>
        <testcase name="value-9c860f60" classname="ldsmith.findings">
            <failure message="The R600 back end gives a wrong value for `fmul` of `float`, given a signed zero." type="miscompile (value)">it exports a wrong value
ldsmith check reports/llvm-22/findings/value-9c860f60.ll --mcpu=sumo --mtriple=r600-- -O2
define amdgpu_ps void @r600-dot4_18938() {
  %v51 = fmul float zeroinitializer, -0.0
  %v64 = insertelement &lt;4 x float&gt; zeroinitializer, float %v51, i32 3
  call void @llvm.r600.store.swizzle(&lt;4 x float&gt; %v64, i32 0, i32 0)
  ret void
}

declare void @llvm.r600.store.swizzle(&lt;4 x float&gt;, i32, i32)
</failure>
        </testcase>
        <testcase name="value-ce8b9d01" classname="ldsmith.findings">
            <failure message="The R600 back end gives a wrong value for `bitcast` and `and` of `&lt;2 x i16&gt;`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-ce8b9d01.ll --mcpu=cedar --mtriple=r600-- -O2
define amdgpu_kernel void @lds_17240(&lt;4 x i8&gt; %arg1, ptr addrspace(1) %ptr2, &lt;2 x i16&gt; %arg0) {
  %v5 = bitcast &lt;2 x i16&gt; %arg0 to &lt;4 x i8&gt;
  %v6 = and &lt;4 x i8&gt; %v5, %arg1
  store &lt;4 x i8&gt; %v6, ptr addrspace(1) %ptr2, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-243d4f93" classname="ldsmith.findings">
            <failure message="The R600 back end gives a wrong value for `store` of `&lt;7 x i1&gt;`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-243d4f93.ll --mcpu=cypress --mtriple=r600-- -O2
define amdgpu_kernel void @i1_701(&lt;7 x i1&gt; %arg0, ptr addrspace(1) %ptr0) {
  store &lt;7 x i1&gt; %arg0, ptr addrspace(1) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-56b6347d" classname="ldsmith.findings">
            <failure message="The R600 back end gives a wrong value for `insertelement` of `&lt;4 x float&gt;`, given a signed zero." type="miscompile (value)">it exports a wrong value
ldsmith check reports/llvm-22/findings/value-56b6347d.ll --mcpu=rv770 --mtriple=r600-- -O2
define amdgpu_vs void @kcache_6987() {
  %v52 = insertelement &lt;4 x float&gt; zeroinitializer, float -0.0, i32 2
  call void @llvm.r600.store.swizzle(&lt;4 x float&gt; %v52, i32 0, i32 2)
  ret void
}

declare void @llvm.r600.store.swizzle(&lt;4 x float&gt;, i32, i32)
</failure>
        </testcase>
        <testcase name="encoding-65d8397a" classname="ldsmith.findings">
            <failure message="The code breaks a rule at `RETURN`: the program has no end, and its clauses are not at their addresses." type="miscompile (encoding)">the program has no end, and its clauses are not at their addresses; read in order, its clauses are proved
ldsmith check reports/llvm-22/findings/encoding-65d8397a.ll --mcpu=redwood --mtriple=r600-- -O2
define amdgpu_kernel void @i1_16931(ptr addrspace(3) %ptr1, &lt;1 x i32&gt; %arg0) {
  store &lt;1 x i32&gt; %arg0, ptr addrspace(3) %ptr1, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-7ee1c429" classname="ldsmith.findings">
            <failure message="LLVM crashes in instruction selection on `fcmp` and `select` of `float`: segmentation fault." type="crash">segmentation fault in pass &apos;Unnamed pass: implement Pass::getPassName()&apos;
ldsmith check reports/llvm-22/findings/crash-7ee1c429.ll --mcpu=redwood --mtriple=r600-- -O2
define amdgpu_ps void @kcache_2779() {
  %v33 = load float, ptr addrspace(8) getelementptr (float, ptr addrspace(8) null, i32 142), align 4
  %v34 = load float, ptr addrspace(8) getelementptr (float, ptr addrspace(8) null, i32 130), align 4
  %v35 = load float, ptr addrspace(8) getelementptr (float, ptr addrspace(8) null, i32 123), align 4
  %v36 = fcmp oge float %v35, 0.0
  %v37 = select i1 %v36, float %v33, float %v34
  %v38 = insertelement &lt;4 x float&gt; &lt;float 0.0, float 0.0, float 0.0, float 0.0&gt;, float %v37, i32 0
  %v39 = insertelement &lt;4 x float&gt; %v38, float zeroinitializer, i32 1
  %v40 = insertelement &lt;4 x float&gt; %v39, float zeroinitializer, i32 2
  %v41 = insertelement &lt;4 x float&gt; %v40, float zeroinitializer, i32 3
  call void @llvm.r600.store.swizzle(&lt;4 x float&gt; %v41, i32 0, i32 0)
  ret void
}

declare void @llvm.r600.store.swizzle(&lt;4 x float&gt;, i32, i32)
</failure>
        </testcase>
        <testcase name="crash-74f3fef9" classname="ldsmith.findings">
            <failure message="The R600 back end cannot select `insert_subvector` for `r600.dot4` and `fsub` of `&lt;4 x float&gt;`." type="crash">Cannot select: v4f32 = insert_subvector Constant:i32&lt;0&gt; in pass &apos;Unnamed pass: implement Pass::getPassName()&apos;
ldsmith check reports/llvm-22/findings/crash-74f3fef9.ll --mcpu=rv770 --mtriple=r600-- -O2
define amdgpu_ps void @r600-dot4_4151(&lt;4 x float&gt; inreg %reg0) {
  %v9 = load float, ptr addrspace(13) getelementptr (float, ptr addrspace(13) null, i32 16380), align 4
  %v13 = extractelement &lt;4 x float&gt; %reg0, i32 3
  %v14 = insertelement &lt;4 x float&gt; &lt;float 0.0, float 0.0, float 0.0, float 0.0&gt;, float %v9, i32 0
  %v15 = insertelement &lt;4 x float&gt; %v14, float zeroinitializer, i32 1
  %v16 = insertelement &lt;4 x float&gt; %v15, float zeroinitializer, i32 2
  %v17 = insertelement &lt;4 x float&gt; %v16, float %v13, i32 3
  %v18 = call float @llvm.r600.dot4(&lt;4 x float&gt; zeroinitializer, &lt;4 x float&gt; %v17)
  %v32 = insertelement &lt;4 x float&gt; zeroinitializer, float %v18, i32 1
  %v33 = insertelement &lt;4 x float&gt; %v32, float zeroinitializer, i32 2
  %v34 = insertelement &lt;4 x float&gt; %v33, float zeroinitializer, i32 3
  %v35 = call float @llvm.r600.dot4(&lt;4 x float&gt; %reg0, &lt;4 x float&gt; %v34)
  %v36 = fsub float %v35, -1.0
  %v46 = load float, ptr addrspace(13) getelementptr (float, ptr addrspace(13) null, i32 16381), align 4
  %v50 = insertelement &lt;4 x float&gt; &lt;float 0.0, float 0.0, float 0.0, float 0.0&gt;, float %v46, i32 0
  %v51 = insertelement &lt;4 x float&gt; %v50, float zeroinitializer, i32 1
  %v52 = insertelement &lt;4 x float&gt; %v51, float %v36, i32 2
  %v53 = insertelement &lt;4 x float&gt; %v52, float 0.0, i32 3
  %v55 = call float @llvm.r600.dot4(&lt;4 x float&gt; %v53, &lt;4 x float&gt; zeroinitializer)
  %v73 = insertelement &lt;4 x float&gt; zeroinitializer, float %v55, i32 3
  call void @llvm.r600.store.swizzle(&lt;4 x float&gt; %v73, i32 0, i32 0)
  ret void
}

declare float @llvm.r600.dot4(&lt;4 x float&gt;, &lt;4 x float&gt;)
declare void @llvm.r600.store.swizzle(&lt;4 x float&gt;, i32, i32)
</failure>
        </testcase>
        <testcase name="crash-18ba3773" classname="ldsmith.findings">
            <failure message="LLVM crashes in Finalize ISel and expand pseudo-instructions on `load` of `i64`: segmentation fault." type="crash">segmentation fault in pass &apos;Finalize ISel and expand pseudo-instructions&apos;
ldsmith check reports/llvm-22/findings/crash-18ba3773.ll --mcpu=juniper --mtriple=r600-- -O2
define amdgpu_kernel void @lds_423(ptr addrspace(1) %ptr0, ptr addrspace(3) %ptr2) {
  %v5 = load volatile i64, ptr addrspace(3) %ptr2, align 8
  %v7 = trunc i64 %v5 to i32
  store i32 %v7, ptr addrspace(1) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-7c5f595c" classname="ldsmith.findings">
            <failure message="LLVM crashes in R600 Assembly Printer on `extractelement` of `&lt;2 x i8&gt;`: segmentation fault." type="crash">segmentation fault in pass &apos;R600 Assembly Printer&apos;
ldsmith check reports/llvm-22/findings/crash-7c5f595c.ll --mcpu=redwood --mtriple=r600-- -O2
define amdgpu_kernel void @lds_2747(i32 %arg0, ptr addrspace(3) %ptr1, i32 %arg4, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4, &lt;2 x i8&gt; %arg1, ptr addrspace(3) %ptr6) {
  %p1 = getelementptr [2 x i8], ptr addrspace(3) %ptr1, i32 %arg0
  %p2 = getelementptr i8, ptr addrspace(3) %p1, i32 504
  %v3 = load &lt;2 x i8&gt;, ptr addrspace(3) %p2, align 2
  %p10 = getelementptr i8, ptr addrspace(3) %p1, i32 136
  %v11 = load &lt;2 x i8&gt;, ptr addrspace(3) %p10, align 2
  %v17 = load &lt;2 x i8&gt;, ptr addrspace(3) %ptr6, align 2
  %v20 = sub &lt;2 x i8&gt; %v11, %v17
  %v22 = and i32 %arg4, 1
  %v23 = extractelement &lt;2 x i8&gt; %arg1, i32 %v22
  store &lt;2 x i8&gt; %v3, ptr addrspace(1) %ptr4, align 4
  store &lt;2 x i8&gt; %v20, ptr addrspace(1) %ptr2, align 2
  store i8 %v23, ptr addrspace(1) %ptr0, align 2
  ret void
}
</failure>
        </testcase>
    </testsuite>
</testsuites>
