<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="ldsmith" tests="80" skipped="0" failures="79" errors="0">
    <testsuite name="ldsmith" tests="80" skipped="0" errors="0" failures="79" time="240.799">
        <testcase name="is whole and decided" classname="ldsmith.campaign"/>
        <testcase name="value-6d1f4a86" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `phi` of `i16` into `global_load_d16_b16`, which gives a wrong value." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-6d1f4a86.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @flow_16397(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, i16 %arg2, i16 %arg3, i16 %arg0, i16 %arg1, i16 %arg4) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr &lt;32 x i8&gt;, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr &lt;32 x i8&gt;, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = load i16, ptr addrspace(1) %p1, align 16
  %v7 = icmp ule i16 %arg3, %arg4
  br i1 %v7, label %join1, label %then1
then1:
  %v9 = zext i1 %v7 to i16
  store i16 %v9, ptr addrspace(1) %p2, align 16
  br label %join1
join1:
  %v10 = phi i16 [ %arg4, %entry ], [ %v9, %then1 ]
  %v16 = icmp ugt i16 %v3, %arg2
  br i1 %v16, label %then3, label %join3
then3:
  %v17 = sub i16 %arg1, %arg0
  br label %join3
join3:
  %v18 = phi i16 [ 15532, %join1 ], [ %v17, %then3 ]
  %p19 = getelementptr i8, ptr addrspace(1) %p2, i64 2
  store i16 %v18, ptr addrspace(1) %p19, align 2
  %p22 = getelementptr i8, ptr addrspace(1) %p2, i64 4
  store i16 %v10, ptr addrspace(1) %p22, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="hazard-e227fbdd" classname="ldsmith.findings">
            <failure message="The code breaks a rule at `s_load_dwordx2`: the scalar unit overwrites an SGPR that a vector memory instruction has yet to read." type="miscompile (hazard)">the scalar unit overwrites an SGPR that a vector memory instruction has yet to read: s_waitcnt_depctr depctr_vm_vsrc(0) is missing
ldsmith check reports/llvm-22/findings/hazard-e227fbdd.ll --mcpu=gfx1012 --mtriple=amdgcn-amd-amdhsa -O2
@staging_21944.lds0 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_21944(i32 %arg0, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, i32 %arg5, ptr addrspace(1) %ptr6) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,32&quot; {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = icmp ne i32 %arg0, 0
  br i1 %v1, label %stage0, label %after0
stage0:
  br label %after0
after0:
  %p4 = getelementptr i32, ptr addrspace(1) %ptr3, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p4, ptr addrspace(3) @staging_21944.lds0, i32 4, i32 256, i32 0)
  %p9 = getelementptr i32, ptr addrspace(1) %ptr4, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p9, ptr addrspace(3) @staging_21944.lds0, i32 2, i32 128, i32 0)
  %v14 = icmp ne i32 %arg5, 0
  br i1 %v14, label %stage6, label %after6
stage6:
  %p15 = getelementptr i32, ptr addrspace(1) %ptr6, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p15, ptr addrspace(3) @staging_21944.lds0, i32 4, i32 0, i32 0)
  br label %after6
after6:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
</failure>
        </testcase>
        <testcase name="value-5275069e" classname="ldsmith.findings">
            <failure message="A DAG combine gives a wrong value for `uadd.with.overflow` and `add` of `i32`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-5275069e.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @carries_21342(i32 %arg4, i32 %arg1, i32 %arg6, i32 %arg7, ptr addrspace(1) %ptr0) {
entry:
  %v8 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %arg4, i32 %arg1)
  %v9 = extractvalue { i32, i1 } %v8, 1
  %v12 = zext i1 %v9 to i32
  %v13 = add i32 %arg6, %arg7
  %v14 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v13, i32 %v12)
  %v15 = extractvalue { i32, i1 } %v14, 1
  store i1 %v15, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
</failure>
        </testcase>
        <testcase name="value-02503ac7" classname="ldsmith.findings">
            <failure message="The pass `si-fold-operands` gives a wrong value for `or` of `&lt;2 x i32&gt;`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-02503ac7.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @logic_362(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr &lt;128 x i8&gt;, ptr addrspace(1) %ptr0, i32 %v0
  %v3 = load &lt;2 x i32&gt;, ptr addrspace(1) %p1, align 16
  %v5 = or &lt;2 x i32&gt; %v3, &lt;i32 64, i32 -1&gt;
  store &lt;2 x i32&gt; %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-b1b8380c" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `amdgcn.global.load.lds` of `i32`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-b1b8380c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
@staging_7553.lds2 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_7553(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,32&quot; {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p3 = getelementptr i32, ptr addrspace(1) %ptr2, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p3, ptr addrspace(3) @staging_7553.lds2, i32 4, i32 128, i32 0)
  %p4 = getelementptr i32, ptr addrspace(1) %ptr3, i32 %v0
  store i32 %v0, ptr addrspace(1) %p4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
</failure>
        </testcase>
        <testcase name="value-983f93df" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `load`, `atomicrmw` and `amdgcn.ds.swizzle` of `i32` with an `addrspace(6)` pointer into `global_atomic_sub`, which gives a wrong value." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-983f93df.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @lanes_11942(ptr addrspace(6) %ptr0, ptr addrspace(1) %shared1, ptr addrspace(1) %ptr2) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,64&quot; {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p1 = getelementptr [4 x i8], ptr addrspace(6) %ptr0, i32 %v0
  %v2 = load i32, ptr addrspace(6) %p1, align 4
  %v3 = atomicrmw sub ptr addrspace(1) %shared1, i32 %v2 syncscope(&quot;agent&quot;) monotonic
  %v4 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v3, i32 1673)
  %v5 = sub i32 %v4, %v4
  %v6 = zext i32 %v0 to i64
  %p7 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i64 %v6
  %p8 = getelementptr i8, ptr addrspace(1) %p7, i64 16777212
  store i32 %v5, ptr addrspace(1) %p8, align 2
  ret void
}

declare i32 @llvm.amdgcn.ds.swizzle(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.y()
</failure>
        </testcase>
        <testcase name="value-ab57c65c" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `amdgcn.raw.buffer.load` of `&lt;4 x i32&gt;`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-ab57c65c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @buffer_21683(&lt;4 x i32&gt; %arg0, ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr6) {
  %v1 = call i8 @llvm.amdgcn.raw.buffer.load.i8(&lt;4 x i32&gt; %arg0, i32 17, i32 0, i32 0)
  store &lt;4 x i32&gt; %arg0, ptr addrspace(1) %ptr6, align 4
  %v6 = sext i8 %v1 to i32
  store i32 %v6, ptr addrspace(1) %ptr5, align 4
  ret void
}

declare i8 @llvm.amdgcn.raw.buffer.load.i8(&lt;4 x i32&gt;, i32, i32, i32)
</failure>
        </testcase>
        <testcase name="value-e8053cea" classname="ldsmith.findings">
            <failure message="The pass `si-peephole-sdwa` gives a wrong value for `sub` of `&lt;2 x i32&gt;`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-e8053cea.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @graph_20788(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr3, &lt;2 x i32&gt; %arg0) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr &lt;64 x i8&gt;, ptr addrspace(1) %ptr0, i32 %v0
  %v3 = load &lt;2 x i8&gt;, ptr addrspace(1) %p1, align 16
  %v4 = sext &lt;2 x i8&gt; %v3 to &lt;2 x i16&gt;
  %v10 = zext &lt;2 x i16&gt; %v4 to &lt;2 x i32&gt;
  %v11 = sub &lt;2 x i32&gt; %arg0, %v10
  store &lt;2 x i32&gt; %v11, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="missing-wait-26e41ea5" classname="ldsmith.findings">
            <failure message="The code for `amdgcn.global.load.lds` of `i32` breaks a rule at `global_store_dword`: v1 may still belong to the instruction on line 16." type="miscompile (missing-wait)">v1 may still belong to the instruction on line 16: lgkmcnt(0) is missing
ldsmith check reports/llvm-22/findings/missing-wait-26e41ea5.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
@staging_378.lds2 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_378(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr4, ptr addrspace(3) %ptr5) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,32&quot; {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v4 = load i32, ptr addrspace(3) %ptr5, align 4
  %p6 = getelementptr i32, ptr addrspace(1) %ptr1, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p6, ptr addrspace(3) @staging_378.lds2, i32 2, i32 256, i32 0)
  store i32 %v4, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
</failure>
        </testcase>
        <testcase name="ordering-f05b5c4a" classname="ldsmith.findings">
            <failure message="The code breaks a rule at `global_load_dword`: a write-back is not waited for." type="miscompile (ordering)">a write-back is not waited for: a store that this wave has acquired is still in L2 when an atomic access tells others in the system that it is done
ldsmith check reports/llvm-22/findings/ordering-f05b5c4a.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @sync_10153(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr5, ptr addrspace(3) %ptr6) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,64&quot; {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %v0, 64
  %p9 = getelementptr i32, ptr addrspace(1) %ptr3, i32 %v1
  %v10 = load atomic i32, ptr addrspace(1) %p9 monotonic, align 4
  store i32 %v10, ptr addrspace(3) %ptr6, align 4
  fence seq_cst
  %v23 = load atomic i32, ptr addrspace(1) %p9 acquire, align 4
  store i32 %v23, ptr addrspace(1) %ptr5, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="ordering-1fad84f0" classname="ldsmith.findings">
            <failure message="The code breaks a rule at `s_barrier`: a release does not wait." type="miscompile (ordering)">a release does not wait: the LDS store on line 26 is still pending when a barrier tells others that it is done, at work-group scope; lgkmcnt(0) is missing
ldsmith check reports/llvm-22/findings/ordering-1fad84f0.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @sync_144(ptr addrspace(3) %ptr0, ptr addrspace(3) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(3) %ptr3, ptr addrspace(1) %ptr4) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %v0, 64
  %p2 = getelementptr i32, ptr addrspace(3) %ptr0, i32 %v0
  %p3 = getelementptr i32, ptr addrspace(3) %ptr0, i32 %v1
  %p4 = getelementptr i32, ptr addrspace(3) %ptr1, i32 %v0
  br label %block1
block1:
  %v6 = phi i32 [ 0, %entry ], [ %block1.next, %block1 ]
  %v7 = phi i32 [ %v0, %entry ], [ %block1.sum, %block1 ]
  fence syncscope(&quot;workgroup&quot;) release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope(&quot;workgroup&quot;) acquire
  fence seq_cst
  %v8 = load i32, ptr addrspace(3) %p4, align 4
  %v9 = add i32 %v7, %v8
  store i32 %v9, ptr addrspace(3) %p4, align 4
  %block1.sum = add i32 %v9, %v6
  %block1.next = add i32 %v6, 1
  %block1.again = icmp ult i32 %block1.next, 3
  br i1 %block1.again, label %block1, label %block2
block2:
  fence syncscope(&quot;workgroup&quot;) release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope(&quot;workgroup&quot;) acquire
  store i32 %v9, ptr addrspace(3) %p2, align 4
  %v10 = load i32, ptr addrspace(3) %p2, align 4
  %v11 = add i32 %v9, %v10
  %v12 = cmpxchg ptr addrspace(3) %ptr3, i32 0, i32 %v11 release acquire
  %v13 = extractvalue { i32, i1 } %v12, 0
  %v14 = add i32 %v11, %v13
  %v15 = atomicrmw xchg ptr addrspace(1) %ptr2, i32 %v14 acq_rel, !amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}
  %v16 = add i32 %v14, %v15
  %v17 = icmp ne i32 %v15, 0
  br i1 %v17, label %block3, label %block4
block3:
  fence seq_cst
  fence seq_cst
  %v18 = load atomic i32, ptr addrspace(3) %ptr3 acquire, align 4
  %v19 = add i32 %v16, %v18
  %v20 = load i32, ptr addrspace(3) %p3, align 4
  %v21 = add i32 %v19, %v20
  br label %block5
block4:
  store i32 %v16, ptr addrspace(3) %p4, align 4
  br label %block5
block5:
  %v22 = phi i32 [ %v21, %block3 ], [ %v16, %block4 ]
  %p23 = getelementptr i32, ptr addrspace(1) %ptr4, i32 %v0
  store i32 %v22, ptr addrspace(1) %p23, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.s.barrier()
</failure>
        </testcase>
        <testcase name="crash-cdd77ff2" classname="ldsmith.findings">
            <failure message="LLVM crashes in instruction selection on `mul` and `vector.reduce.add` of `&lt;4 x i8&gt;`: segmentation fault." type="crash">segmentation fault in pass &apos;AMDGPU DAG-&gt;DAG Pattern Instruction Selection&apos;
ldsmith check reports/llvm-22/findings/crash-cdd77ff2.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @dot4_489(&lt;4 x i8&gt; %arg3, ptr addrspace(1) %ptr0, &lt;4 x i8&gt; %arg1) {
  %v25 = mul &lt;4 x i8&gt; %arg3, %arg1
  %v26 = call i8 @llvm.vector.reduce.add.v4i8(&lt;4 x i8&gt; %v25)
  store i8 %v26, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i8 @llvm.vector.reduce.add.v4i8(&lt;4 x i8&gt;)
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
            <failure message="SelectionDAG cannot select `store` for `trunc` of `&lt;2 x i1&gt;`." type="crash">Cannot select: ch = store&lt;(store (s8) into %ir.ptr0.load, addrspace 1), trunc to i8&gt; undef:i64 in pass &apos;AMDGPU DAG-&gt;DAG Pattern Instruction Selection&apos;
ldsmith check reports/llvm-22/findings/crash-6a66c00a.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @i1_3194(ptr addrspace(1) %ptr0, &lt;2 x i32&gt; %arg1) {
  %v3 = trunc &lt;2 x i32&gt; %arg1 to &lt;2 x i1&gt;
  store &lt;2 x i1&gt; %v3, ptr addrspace(1) %ptr0, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-05a514f3" classname="ldsmith.findings">
            <failure message="LLVM crashes on `and` of `&lt;1 x i1&gt;`: Broken function found: trunc source and destination must both be a vector or neither." type="crash">Broken function found: trunc source and destination must both be a vector or neither: %5 = trunc i32 %4 to &lt;1 x i1&gt;
ldsmith check reports/llvm-22/findings/crash-05a514f3.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @i1_9438(i32 %arg0, ptr addrspace(4) align 4 %ptr1, ptr addrspace(3) %ptr0, ptr addrspace(1) %ptr2) {
  %v0 = and i32 %arg0, 255
  %p1 = getelementptr [4 x i8], ptr addrspace(4) %ptr1, i32 %v0
  %p4 = getelementptr i8, ptr addrspace(4) %p1, i64 1
  %v5 = load &lt;1 x i1&gt;, ptr addrspace(4) %p4, align 1
  store &lt;1 x i1&gt; %v5, ptr addrspace(1) %ptr2, align 1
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
        <testcase name="value-9f9fc204" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `bswap` and `cttz` of `i64` into `v_add_nc_u32 clamp`, which gives a wrong value." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-9f9fc204.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O0
define amdgpu_kernel void @graph_14587(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [8 x i8], ptr addrspace(1) %ptr4, i32 %v0
  %v5 = load i8, ptr addrspace(1) %p0, align 8
  %v6 = zext i8 %v5 to i64
  %v9 = call i64 @llvm.bswap.i64(i64 %v6)
  %v10 = call i64 @llvm.cttz.i64(i64 %v9, i1 false)
  store i64 %v10, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.bswap.i64(i64)
declare i64 @llvm.cttz.i64(i64, i1)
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
        <testcase name="value-2d60566c" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `mul`, `xor` and `add` of `i16` into `v_dot4_u32_u8`, which gives a wrong value." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-2d60566c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @dot4_6(ptr addrspace(1) %ptr5, i32 %arg0, i8 %arg1, i8 %arg2, i8 %arg3, i16 %arg4) {
  %v11 = zext i8 %arg3 to i16
  %v13 = zext i8 %arg2 to i16
  %v14 = mul i16 %v11, %v13
  %v16 = zext i8 %arg1 to i16
  %v18 = and i32 %arg0, 255
  %v19 = trunc i32 %v18 to i16
  %v20 = mul i16 %v16, %v19
  %v34 = xor i16 %v14, %arg4
  %v35 = add i16 %v20, %v34
  store i16 %v35, ptr addrspace(1) %ptr5, align 4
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
        <testcase name="value-15680441" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `fmul` and `fptrunc` of `float` into `v_fma_mixlo_f16`, which gives a wrong value, given a signed zero." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-15680441.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @floats_586(float %arg0, ptr addrspace(1) %ptr0) {
entry:
  %v4 = fmul float %arg0, 0.5
  %v5 = fptrunc float %v4 to half
  store half %v5, ptr addrspace(1) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-317cfebb" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `addrspacecast` of `i32`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-317cfebb.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O1
define amdgpu_kernel void @buffer_4518(ptr addrspace(3) %ptr1, i16 %arg1, ptr addrspace(3) %ptr4, i16 %arg2) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,64&quot; {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v5 = sub i32 0, %v0
  %p6 = addrspacecast ptr addrspace(3) %ptr1 to ptr
  %v7 = sext i32 %v5 to i64
  %p8 = getelementptr [2 x i8], ptr %p6, i64 %v7
  store i16 %arg2, ptr %p8, align 2
  store i16 %arg1, ptr addrspace(3) %ptr4, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-b535c94b" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `fcmp` and `select` of `&lt;1 x float&gt;`, given a signed zero." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-b535c94b.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @clamp_9066(ptr addrspace(1) %ptr3, &lt;1 x float&gt; %arg1) {
  %v12 = fcmp ogt &lt;1 x float&gt; %arg1, &lt;float -0.0&gt;
  %v13 = select &lt;1 x i1&gt; %v12, &lt;1 x float&gt; %arg1, &lt;1 x float&gt; &lt;float -0.0&gt;
  store &lt;1 x float&gt; %v13, ptr addrspace(1) %ptr3, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-24d85163" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `load` and `store` of `[2 x &lt;3 x i8&gt;]` with a buffer pointer into `global_store_byte_d16_hi`, which gives a wrong value." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-24d85163.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @aggregates_8666(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, &lt;3 x i8&gt; %arg0, ptr addrspace(7) %ptr3) {
  %a7 = load [2 x &lt;3 x i8&gt;], ptr addrspace(7) %ptr3, align 16
  %a9 = insertvalue [2 x &lt;3 x i8&gt;] %a7, &lt;3 x i8&gt; %arg0, 0
  store [2 x &lt;3 x i8&gt;] %a9, ptr addrspace(1) %ptr2, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-28fcd7c7" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `addrspacecast` and `fcmp` of `float`, given a denormal." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-28fcd7c7.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
@clamp_9325.lds0 = internal addrspace(3) global [12 x i8] undef, align 4

define amdgpu_kernel void @clamp_9325(ptr %ptr0, ptr addrspace(3) %ptr1, i32 %arg2) &quot;denormal-fp-math-f32&quot;=&quot;preserve-sign,preserve-sign&quot; {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = zext i32 %v0 to i64
  %p2 = getelementptr [16 x i8], ptr %ptr0, i64 %v1
  %p3 = getelementptr i8, ptr %p2, i64 2
  %v4 = load &lt;3 x float&gt;, ptr %p3, align 2
  %v5 = and i32 %v0, 1
  %v6 = extractelement &lt;3 x float&gt; %v4, i32 %v5
  %p7 = addrspacecast ptr addrspace(3) %ptr1 to ptr
  %p8 = getelementptr [4 x i8], ptr %p7, i32 %v0
  %v9 = load float, ptr %p8, align 1
  %v10 = fcmp ugt float %v6, %v9
  %v11 = select i1 %v10, float %v6, float %v9
  %v12 = fcmp olt float %v11, 1.0
  %v13 = select i1 %v12, float %v11, float 1.0
  %v14 = xor i32 %arg2, %v0
  %v15 = add i32 %v14, -1024
  %p16 = getelementptr [4 x i8], ptr addrspace(3) @clamp_9325.lds0, i32 %v15
  %p17 = getelementptr i8, ptr addrspace(3) %p16, i32 1
  store float %v13, ptr addrspace(3) %p17, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-69417fdc" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `add` and `amdgcn.ubfe` of `i32`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-69417fdc.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @real_5282(i8 %arg0, ptr addrspace(1) %ptr4) {
entry:
  %conv = zext i8 %arg0 to i32
  %sub = add i32 %conv, -8
  %m1.v0 = call i32 @llvm.amdgcn.ubfe.i32(i32 %sub, i32 0, i32 24)
  store i32 %m1.v0, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.ubfe.i32(i32, i32, i32)
</failure>
        </testcase>
        <testcase name="value-99f80a66" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `minnum` of `half` into `v_min3_f16`, which gives a wrong value, given a NaN." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-99f80a66.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @small_22039(ptr addrspace(1) %ptr3, half %arg0, half %arg1) {
  %v22 = call half @llvm.minnum.f16(half %arg0, half 1.0)
  %v23 = call half @llvm.minnum.f16(half %arg1, half %v22)
  store half %v23, ptr addrspace(1) %ptr3, align 16
  ret void
}

declare half @llvm.minnum.f16(half, half)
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
        <testcase name="value-2e4e85fb" classname="ldsmith.findings">
            <failure message="The pass `slsr` touches bytes that the IR does not for `add`, `sub` and `xor` of `i32`, given an index that wraps." type="miscompile (stray-access)">it reads bytes that need not be readable
ldsmith check reports/llvm-22/findings/value-2e4e85fb.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @indices_14652(ptr addrspace(1) %ptr2, i32 %arg3, i32 %arg4, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v3 = add i32 %arg3, 64
  %v4 = sub i32 %v3, %arg4
  %v5 = xor i32 %v4, 2
  %p6 = getelementptr i8, ptr addrspace(1) %ptr2, i32 %v5
  %v7 = load i8, ptr addrspace(1) %p6, align 1
  store i8 %v7, ptr addrspace(1) %ptr4, align 16
  %v8 = add i32 %v5, 64
  %p9 = getelementptr i8, ptr addrspace(1) %ptr2, i32 %v8
  %v10 = load i8, ptr addrspace(1) %p9, align 1
  store i8 %v10, ptr addrspace(1) %ptr3, align 16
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
        <testcase name="value-6a91e7cf" classname="ldsmith.findings">
            <failure message="GlobalISel gives a wrong value for `ashr` and `and` of `i64`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-6a91e7cf.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --opt
define amdgpu_kernel void @graph_11533(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr &lt;128 x i8&gt;, ptr addrspace(1) %ptr0, i32 %v0
  %v3 = load i64, ptr addrspace(1) %p1, align 16
  %v11 = ashr i64 %v3, 24
  %v12 = and i64 %v11, 4294967295
  store i64 %v12, ptr addrspace(1) %ptr2, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-cc5778e4" classname="ldsmith.findings">
            <failure message="GlobalISel turns `fmul` and `fptrunc` of `&lt;2 x float&gt;` into `v_fma_mixlo_f16`, which gives a wrong value, given a signed zero." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-cc5778e4.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @floats_9326(ptr addrspace(1) %ptr2, &lt;2 x float&gt; %arg0) {
entry:
  %v11 = fmul &lt;2 x float&gt; %arg0, &lt;float 2.0, float 2.0&gt;
  %v12 = fptrunc &lt;2 x float&gt; %v11 to &lt;2 x half&gt;
  store &lt;2 x half&gt; %v12, ptr addrspace(1) %ptr2, align 16
  ret void
}
</failure>
        </testcase>
        <testcase name="value-e5a72c23" classname="ldsmith.findings">
            <failure message="SelectionDAG turns `fcmp` and `select` of `float` into `v_max_legacy_f32`, which gives a wrong value, given a signed zero." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-e5a72c23.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @clamp_683(ptr addrspace(1) %ptr1, float %arg0, float %arg2) {
  %v13 = fcmp ogt float %arg0, %arg2
  %v14 = select i1 %v13, float %arg0, float %arg2
  store float %v14, ptr addrspace(1) %ptr1, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-18ff248e" classname="ldsmith.findings">
            <failure message="GlobalISel gives a wrong value for `amdgcn.workgroup.id` and `add` of `i32`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-18ff248e.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @real_9145(ptr addrspace(1) %x, ptr addrspace(1) %ptr3) {
entry:
  %_0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %_1 = call i32 @llvm.amdgcn.workitem.id.x()
  %_2 = shl i32 %_0, 10
  %_3 = lshr i32 %_1, 2
  %mul3 = add i32 %_2, %_3
  %idxprom = sext i32 %mul3 to i64
  %m0.v0 = shl i64 %idxprom, 8
  %m0.v1 = ashr i64 %m0.v0, 32
  %m0.v2 = trunc i64 %m0.v1 to i8
  %m0.v3 = ashr i8 %m0.v2, 7
  %m0.v4 = sext i8 %m0.v3 to i64
  %arrayidx = getelementptr i32, ptr addrspace(1) %x, i64 %m0.v4
  %_4 = load &lt;4 x i32&gt;, ptr addrspace(1) %arrayidx, align 4
  store &lt;4 x i32&gt; %_4, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workgroup.id.x()
declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-8b908d8b" classname="ldsmith.findings">
            <failure message="GlobalISel gives a wrong value for `sext`, `trunc` and `shufflevector` of `&lt;2 x i32&gt;`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-8b908d8b.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @lds_14739(ptr addrspace(1) %ptr0, &lt;2 x i32&gt; %arg1) {
  %v11 = sext &lt;2 x i32&gt; %arg1 to &lt;2 x i64&gt;
  %v12 = trunc &lt;2 x i64&gt; %v11 to &lt;2 x i16&gt;
  %v13 = shufflevector &lt;2 x i16&gt; %v12, &lt;2 x i16&gt; %v12, &lt;2 x i32&gt; &lt;i32 1, i32 0&gt;
  store &lt;2 x i16&gt; %v13, ptr addrspace(1) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-a65d0f53" classname="ldsmith.findings">
            <failure message="The pass `remove-loads-into-fake-uses` gives a wrong value for `add` and `xor` of `i32`, given an index that wraps." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-a65d0f53.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @indices_9209(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, ptr addrspace(1) noalias %ptr2) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,64&quot; {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p1 = getelementptr inbounds &lt;64 x i8&gt;, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds &lt;64 x i8&gt;, ptr addrspace(1) %ptr1, i32 %v0
  %p3 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 48
  %v4 = load i32, ptr addrspace(1) %p3, align 16
  %v5 = add nsw i32 %v4, %v0
  %p6 = getelementptr inbounds &lt;256 x i8&gt;, ptr addrspace(1) %ptr2, i32 %v0
  %v7 = sext i32 %v5 to i64
  %p8 = getelementptr &lt;4 x i32&gt;, ptr addrspace(1) %p6, i64 %v7
  %v9 = load &lt;4 x i32&gt;, ptr addrspace(1) %p8, align 16
  store &lt;4 x i32&gt; %v9, ptr addrspace(1) %p2, align 16
  %v10 = add i32 %v5, -4
  %p11 = getelementptr &lt;4 x i32&gt;, ptr addrspace(1) %p6, i32 %v10
  %v12 = load &lt;4 x i32&gt;, ptr addrspace(1) %p11, align 16
  %p13 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 16
  store &lt;4 x i32&gt; %v12, ptr addrspace(1) %p13, align 16
  %v14 = xor i32 %v5, 1
  %p15 = getelementptr inbounds &lt;4 x i32&gt;, ptr addrspace(1) %p6, i32 %v14
  %v16 = load &lt;4 x i32&gt;, ptr addrspace(1) %p15, align 16
  %p17 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 32
  store &lt;4 x i32&gt; %v16, ptr addrspace(1) %p17, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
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
        <testcase name="value-ecfc5efd" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `select` of `half`, given a NaN." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-ecfc5efd.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @floats_1177(ptr addrspace(1) %ptr2, half %arg0, half %arg1, i1 %arg4) {
entry:
  %v8 = select i1 %arg4, half %arg0, half %arg1
  store half %v8, ptr addrspace(1) %ptr2, align 16
  ret void
}
</failure>
        </testcase>
        <testcase name="value-061367ba" classname="ldsmith.findings">
            <failure message="The pass `amdgpu-promote-alloca` touches bytes that the IR does not for `memcpy` and `addrspacecast` of `i32`." type="miscompile (stray-access)">it writes LDS memory that the function does not own
ldsmith check reports/llvm-22/findings/value-061367ba.ll --mcpu=gfx950 --mtriple=amdgcn-- -O2
define amdgpu_kernel void @private_8307(ptr addrspace(1) align 2 %ptr0, half %arg0, half %arg1, half %arg2, half %arg3) {
  %own0 = alloca [2 x half], align 16, addrspace(5)
  store half %arg3, ptr addrspace(5) %own0, align 16
  %p2 = getelementptr inbounds i8, ptr addrspace(5) %own0, i32 2
  store half 4.0, ptr addrspace(5) %p2, align 2
  %own3 = alloca [2 x half], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p5.i32(ptr addrspace(5) align 4 %own3, ptr addrspace(5) align 16 %own0, i32 4, i1 false)
  %v4 = call i32 @llvm.amdgcn.workitem.id.x()
  %v5 = and i32 %v4, 1
  %p6 = getelementptr half, ptr addrspace(5) %own3, i32 %v5
  store half %arg2, ptr addrspace(5) %p6, align 2
  %v9 = and i32 %v4, 1
  %p10 = getelementptr &lt;2 x i8&gt;, ptr addrspace(5) %own3, i32 %v9
  store half %arg1, ptr addrspace(5) %p10, align 2
  %v16 = or i32 %v4, 64
  %p17 = addrspacecast ptr addrspace(1) %ptr0 to ptr
  %v18 = zext i32 %v16 to i64
  %p19 = getelementptr [2 x i8], ptr %p17, i64 %v18
  store half %arg0, ptr %p19, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.memcpy.p5.p5.i32(ptr addrspace(5), ptr addrspace(5), i32, i1)
</failure>
        </testcase>
        <testcase name="volatile-94612141" classname="ldsmith.findings">
            <failure message="The code for `load` of `&lt;2 x i16&gt;` breaks a rule at `global_load_d16_b16`: a volatile access is made more often than in the IR." type="miscompile (volatile)">a volatile access is made more often than in the IR
ldsmith check reports/llvm-22/findings/volatile-94612141.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @halves_6163(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v3 = load &lt;2 x i16&gt;, ptr addrspace(1) %ptr4, align 1
  %v7 = load volatile i16, ptr addrspace(1) %ptr3, align 2
  %v8 = insertelement &lt;2 x i16&gt; %v3, i16 %v7, i32 0
  store &lt;2 x i16&gt; %v8, ptr addrspace(1) %ptr1, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-f62772ea" classname="ldsmith.findings">
            <failure message="GlobalISel gives a wrong value for `phi` of `i16`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-f62772ea.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @flow_7440(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr6) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr &lt;32 x i8&gt;, ptr addrspace(1) %ptr0, i32 %v0
  %v3 = load i16, ptr addrspace(1) %p1, align 16
  %v9 = icmp ugt i16 %v3, 0
  br i1 %v9, label %then3, label %join3
then3:
  br label %join3
join3:
  %v20 = phi i16 [ -11388, %entry ], [ 4096, %then3 ]
  store i16 %v20, ptr addrspace(1) %ptr6, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="value-11baf276" classname="ldsmith.findings">
            <failure message="GlobalISel gives a wrong value for `mul` of `&lt;4 x i16&gt;`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-11baf276.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @dot4_15588(ptr addrspace(1) %ptr2, &lt;4 x i16&gt; %arg0, &lt;4 x i16&gt; %arg3) {
  %v3 = mul &lt;4 x i16&gt; %arg3, %arg0
  %v4 = trunc &lt;4 x i16&gt; %v3 to &lt;4 x i8&gt;
  store &lt;4 x i8&gt; %v4, ptr addrspace(1) %ptr2, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-feff9504" classname="ldsmith.findings">
            <failure message="GlobalISel gives a wrong value for `shl` and `ashr` of `i64`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-feff9504.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @graph_11837(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p0 = getelementptr [8 x i8], ptr addrspace(1) %ptr4, i32 %v0
  %v9 = load i64, ptr addrspace(1) %p0, align 8
  %v13 = shl i64 %v9, 8
  %v14 = ashr i64 %v13, 32
  store i64 %v14, ptr addrspace(1) %ptr2, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
</failure>
        </testcase>
        <testcase name="value-1ef4e143" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `fsub` of `half`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-1ef4e143.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @lds_5032(ptr addrspace(1) %ptr1, half %arg0, half %arg1, half %arg2) {
  %v12 = fsub half %arg2, %arg1
  %v13 = fsub half %v12, %arg0
  store half %v13, ptr addrspace(1) %ptr1, align 2
  ret void
}
</failure>
        </testcase>
        <testcase name="value-8727b88b" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `fma` of `&lt;2 x half&gt;`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-8727b88b.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @clamp_379(ptr addrspace(1) %ptr0, half %arg5, ptr addrspace(1) %ptr6, &lt;2 x half&gt; %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, &lt;2 x half&gt; %arg1, &lt;2 x half&gt; %arg2) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,64&quot; {
  %v14 = call &lt;2 x half&gt; @llvm.fma.v2f16(&lt;2 x half&gt; %arg1, &lt;2 x half&gt; %arg2, &lt;2 x half&gt; %arg0)
  store &lt;2 x half&gt; %v14, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare &lt;2 x half&gt; @llvm.fma.v2f16(&lt;2 x half&gt;, &lt;2 x half&gt;, &lt;2 x half&gt;)
</failure>
        </testcase>
        <testcase name="value-a34fb195" classname="ldsmith.findings">
            <failure message="GlobalISel turns `insertelement` of `i16` into `global_load_d16_hi_b16`, which gives a wrong value." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-a34fb195.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @halves_7856(ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr7, ptr addrspace(1) %ptr8, i16 %arg0, ptr addrspace(1) %ptr9) {
  %v9 = load i16, ptr addrspace(1) %ptr9, align 2
  store i16 %arg0, ptr addrspace(1) %ptr8, align 2
  %v17 = load &lt;2 x i16&gt;, ptr addrspace(1) %ptr7, align 1
  %v18 = insertelement &lt;2 x i16&gt; %v17, i16 %v9, i32 1
  store &lt;2 x i16&gt; %v18, ptr addrspace(1) %ptr6, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-d47592c6" classname="ldsmith.findings">
            <failure message="SelectionDAG gives a wrong value for `fabs` and `fneg` of `half`, given a NaN." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-d47592c6.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @floats_22936(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
entry:
  %v3 = load half, ptr addrspace(1) %ptr4, align 16
  %v4 = call half @llvm.fabs.f16(half %v3)
  %v9 = fneg half %v3
  store half %v4, ptr addrspace(1) %ptr3, align 4
  store half %v9, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare half @llvm.fabs.f16(half)
</failure>
        </testcase>
        <testcase name="abi-b21f32c3" classname="ldsmith.findings">
            <failure message="The code breaks a rule: @lds_2025.lds0 is misaligned, overlaps another global or lies outside the allocated LDS." type="miscompile (abi)">@lds_2025.lds0 is misaligned, overlaps another global or lies outside the allocated LDS
ldsmith check reports/llvm-22/findings/abi-b21f32c3.ll --mcpu=gfx950 --mtriple=amdgcn-- -O2
@lds_2025.lds0 = internal addrspace(3) global [2576 x i8] undef, align 8

define amdgpu_kernel void @lds_2025(i32 %arg0) {
  %v0 = and i32 %arg0, 63
  %p1 = getelementptr [8 x i8], ptr addrspace(3) @lds_2025.lds0, i32 %v0
  store double 1.0, ptr addrspace(3) %p1, align 8
  ret void
}
</failure>
        </testcase>
        <testcase name="addressing-a51051b2" classname="ldsmith.findings">
            <failure message="The code for `store` of `[3 x i16]` with a buffer pointer breaks a rule at `buffer_store_dword`: the address is not a multiple of 4." type="miscompile (addressing)">the address is not a multiple of 4
ldsmith check reports/llvm-22/findings/addressing-a51051b2.ll --mcpu=gfx942 --mtriple=amdgcn-- -O2
define amdgpu_kernel void @aggregates_14643(ptr addrspace(7) %ptr2, [3 x i16] %arg0) {
  store [3 x i16] %arg0, ptr addrspace(7) %ptr2, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="addressing-6dc98977" classname="ldsmith.findings">
            <failure message="The code for `load` of `&lt;3 x i32&gt;` breaks a rule at `global_load_dwordx3`: the address is not a multiple of 4." type="miscompile (addressing)">the address is not a multiple of 4
ldsmith check reports/llvm-22/findings/addressing-6dc98977.ll --mcpu=gfx942 --mtriple=amdgcn-- -O2
define amdgpu_kernel void @spills_9479(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v12 = load volatile &lt;3 x i32&gt;, ptr addrspace(1) %ptr4, align 1
  store &lt;3 x i32&gt; %v12, ptr addrspace(1) %ptr3, align 16
  ret void
}
</failure>
        </testcase>
        <testcase name="missing-wait-e7a89756" classname="ldsmith.findings">
            <failure message="The code for `amdgcn.global.load.lds` and `add` of `i32` breaks a rule at `ds_read_b32`: the load into LDS on line 14 may still be on its way." type="miscompile (missing-wait)">the load into LDS on line 14 may still be on its way: vmcnt(0) is missing
ldsmith check reports/llvm-22/findings/missing-wait-e7a89756.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
@staging_3443.lds1 = internal addrspace(3) global [512 x i8] undef, align 16
@staging_3443.lds2 = internal addrspace(3) global [512 x i8] undef, align 16

define amdgpu_kernel void @staging_3443(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr6) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,32&quot; {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr i32, ptr addrspace(1) %ptr0, i32 %v0
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p1, ptr addrspace(3) @staging_3443.lds2, i32 2, i32 0, i32 0)
  %v2 = add i32 %v0, 0
  %p3 = getelementptr i32, ptr addrspace(3) @staging_3443.lds2, i32 %v2
  %v4 = load i32, ptr addrspace(3) %p3, align 4
  %v8 = add i32 %v0, 0
  %p9 = getelementptr i32, ptr addrspace(3) @staging_3443.lds1, i32 %v8
  %v10 = load i32, ptr addrspace(3) %p9, align 4
  %v11 = add i32 %v4, %v10
  store i32 %v11, ptr addrspace(1) %ptr6, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.global.load.lds(ptr addrspace(1), ptr addrspace(3), i32, i32, i32)
</failure>
        </testcase>
        <testcase name="hazard-2b63ef69" classname="ldsmith.findings">
            <failure message="The code breaks a rule at `s_load_dwordx4`: a scalar load overwrites its own address, so XNACK cannot replay it when its second page faults." type="miscompile (hazard)">a scalar load overwrites its own address, so XNACK cannot replay it when its second page faults
ldsmith check reports/llvm-22/findings/hazard-2b63ef69.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O1 --global-isel
define amdgpu_kernel void @buffer_16974(&lt;4 x i32&gt; %arg0, i32 %arg1, ptr addrspace(1) %ptr2, ptr noalias %ptr3) {
  %v1 = call i32 @llvm.amdgcn.s.buffer.load.i32(&lt;4 x i32&gt; %arg0, i32 20, i32 0)
  %v3 = zext i32 2 to i64
  %p6 = getelementptr [8 x i8], ptr addrspace(1) %ptr2, i32 %arg1
  store i64 %v3, ptr addrspace(1) %p6, align 4
  %v7 = shl i32 %v1, 31
  %p8 = getelementptr inbounds i8, ptr %ptr3, i64 4
  store volatile i32 %v7, ptr %p8, align 4
  ret void
}

declare i32 @llvm.amdgcn.s.buffer.load.i32(&lt;4 x i32&gt;, i32, i32)
</failure>
        </testcase>
        <testcase name="hazard-64f8a048" classname="ldsmith.findings">
            <failure message="The code breaks a rule at `flat_load_ubyte`: a clause that XNACK may replay overwrites its own operands." type="miscompile (hazard)">a clause that XNACK may replay overwrites its own operands (line 43): 1 more wait states are needed
ldsmith check reports/llvm-22/findings/hazard-64f8a048.ll --mcpu=gfx90a --mtriple=amdgcn-- -O2
@private_22327.lds0 = internal addrspace(3) global [17 x i8] undef, align 16

define amdgpu_kernel void @private_22327(ptr addrspace(1) %ptr0, ptr align 2 %ptr2, &lt;3 x i32&gt; %arg0) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,256&quot; {
  %own0 = alloca [4 x i32], align 4, addrspace(5)
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %p2 = load ptr, ptr addrspace(1) %ptr0, align 8
  %p3 = getelementptr [16 x i8], ptr %p2, i32 %v1
  %p4 = getelementptr i8, ptr %p3, i64 16
  call void @llvm.memcpy.p5.p0.i32(ptr addrspace(5) align 4 %own0, ptr align 1 %p4, i32 16, i1 false)
  %p5 = getelementptr i8, ptr addrspace(3) @private_22327.lds0, i32 1
  %v6 = load &lt;2 x i64&gt;, ptr addrspace(3) %p5, align 1
  store volatile &lt;2 x i64&gt; %v6, ptr addrspace(5) %own0, align 4
  %v10 = zext i32 %v1 to i64
  %p11 = getelementptr [16 x i8], ptr %ptr2, i64 %v10
  %p12 = getelementptr i8, ptr %p11, i64 16
  store &lt;3 x i32&gt; %arg0, ptr %p12, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.memcpy.p5.p0.i32(ptr addrspace(5), ptr, i32, i1)
</failure>
        </testcase>
        <testcase name="value-f060e98c" classname="ldsmith.findings">
            <failure message="The pass `separate-const-offset-from-gep` touches bytes that the IR does not for `add` of `i16`, given an index that wraps." type="miscompile (stray-access)">it reads bytes that need not be readable
ldsmith check reports/llvm-22/findings/value-f060e98c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @indices_8992(ptr addrspace(1) %ptr2, i32 %arg3, ptr addrspace(1) %ptr4) {
  %v3 = trunc i32 %arg3 to i16
  %v4 = add i16 %v3, 1
  %v5 = sext i16 %v4 to i64
  %p6 = getelementptr inbounds i64, ptr addrspace(1) %ptr2, i64 %v5
  %v7 = load i64, ptr addrspace(1) %p6, align 8
  store i64 %v7, ptr addrspace(1) %ptr4, align 16
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-1a5ea77d" classname="ldsmith.findings">
            <failure message="GlobalISel cannot select `G_LOAD` for `load` and `store` of `&lt;4 x i32&gt;`." type="crash">cannot select: %23:vreg_64(&lt;2 x s32&gt;) = G_LOAD %25:vgpr(p3) :: (load (&lt;2 x s32&gt;) from %ir.ptr4 + 8, align 4, addrspace 3)
ldsmith check reports/llvm-22/findings/crash-1a5ea77d.ll --mcpu=gfx600 --mtriple=amdgcn-- -O2 --global-isel
define amdgpu_kernel void @i1_219(ptr addrspace(1) %ptr3, ptr addrspace(3) %ptr4) {
  %v6 = load &lt;4 x i32&gt;, ptr addrspace(3) %ptr4, align 4
  store &lt;4 x i32&gt; %v6, ptr addrspace(1) %ptr3, align 4
  ret void
}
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
        <testcase name="crash-425f20b9" classname="ldsmith.findings">
            <failure message="GlobalISel cannot select `G_MERGE_VALUES` for `icmp` and `select` of `&lt;2 x i16&gt;`." type="crash">cannot select: %69:sreg_32(s32) = G_MERGE_VALUES %37:sreg_32(s16), %38:sreg_32(s16)
ldsmith check reports/llvm-22/findings/crash-425f20b9.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @graph_2469(&lt;2 x i16&gt; %arg3, &lt;2 x i16&gt; %arg4, ptr addrspace(1) %ptr2, i8 %arg0) {
entry:
  %v3 = bitcast &lt;2 x i16&gt; %arg4 to &lt;4 x i8&gt;
  %v6 = insertelement &lt;4 x i8&gt; %v3, i8 %arg0, i32 1
  %v7 = bitcast &lt;4 x i8&gt; %v6 to &lt;2 x i16&gt;
  %v10 = icmp uge &lt;2 x i16&gt; %arg4, %arg3
  %v11 = select &lt;2 x i1&gt; %v10, &lt;2 x i16&gt; %arg4, &lt;2 x i16&gt; %v7
  store &lt;2 x i16&gt; %v11, ptr addrspace(1) %ptr2, align 16
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-7cb72a52" classname="ldsmith.findings">
            <failure message="LLVM crashes on `phi` of `&lt;2 x i24&gt;`: Broken function found: Invalid bitcast." type="crash">Broken function found: Invalid bitcast: %v4.bc = bitcast &lt;2 x i24&gt; %4 to &lt;2 x i32&gt;
ldsmith check reports/llvm-22/findings/crash-7cb72a52.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
define amdgpu_kernel void @branch_2004(i1 %arg1, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr2) {
head:
  %v4 = load &lt;2 x i24&gt;, ptr addrspace(1) %ptr5, align 8
  br i1 %arg1, label %then, label %join
then:
  %v8 = load &lt;2 x i24&gt;, ptr addrspace(1) %ptr1, align 2
  br label %join
join:
  %v9 = phi &lt;2 x i24&gt; [ %v4, %head ], [ %v8, %then ]
  store &lt;2 x i24&gt; %v9, ptr addrspace(1) %ptr2, align 8
  ret void
}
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
        <testcase name="crash-5c6fb4af" classname="ldsmith.findings">
            <failure message="GlobalISel cannot select `G_TRUNC` for `or` of `&lt;8 x i1&gt;`." type="crash">cannot select: %70:vgpr_32(s1) = G_TRUNC %272:vgpr_32(s32)
ldsmith check reports/llvm-22/findings/crash-5c6fb4af.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @i1_2885(ptr addrspace(1) %ptr3, &lt;8 x i1&gt; %arg0, ptr addrspace(1) %ptr4) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr4, i32 %v0
  %v7 = load &lt;8 x i1&gt;, ptr addrspace(1) %p0, align 4
  %v17 = or &lt;8 x i1&gt; %v7, %arg0
  store &lt;8 x i1&gt; %v17, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
</failure>
        </testcase>
        <testcase name="crash-13be2f0e" classname="ldsmith.findings">
            <failure message="LLVM crashes in Post-RA pseudo instruction expansion pass on `zext` of `&lt;2 x i16&gt;`: segmentation fault." type="crash">segmentation fault in pass &apos;Post-RA pseudo instruction expansion pass&apos;
ldsmith check reports/llvm-22/findings/crash-13be2f0e.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @buffer_9381(&lt;2 x i16&gt; %arg1, ptr addrspace(1) %ptr0) {
  %v4 = zext &lt;2 x i16&gt; %arg1 to &lt;2 x i32&gt;
  store &lt;2 x i32&gt; %v4, ptr addrspace(1) %ptr0, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-ed349397" classname="ldsmith.findings">
            <failure message="GlobalISel cannot select `G_PHI` for `phi` of `i64`." type="crash">cannot select: %19:sreg_64_xexec(s1) = G_PHI %18:vcc(s1), %bb.1, %35:vcc(s1), %bb.2
ldsmith check reports/llvm-22/findings/crash-ed349397.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @flow_3332(i64 %arg3, i1 %arg6, ptr addrspace(1) %ptr0) {
entry:
  %v18 = icmp sle i64 %arg3, 0
  br i1 %arg6, label %then3, label %join3
then3:
  br label %join3
join3:
  %v24 = phi i1 [ %v18, %entry ], [ %arg6, %then3 ]
  store i1 %v24, ptr addrspace(1) %ptr0, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-0d61c272" classname="ldsmith.findings">
            <failure message="GlobalISel cannot select `G_LOAD` for `load` and `store` of `i16`." type="crash">cannot select: %23:sreg_32(s16) = G_LOAD %22:sgpr(p1) :: (&quot;amdgpu-noclobber&quot; load (s16) from %ir.3, align 4, addrspace 1)
ldsmith check reports/llvm-22/findings/crash-0d61c272.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @halves_12659(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr5) {
  %v2 = load i16, ptr addrspace(1) %ptr5, align 4
  store i16 %v2, ptr addrspace(1) %ptr3, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-dd61ba4a" classname="ldsmith.findings">
            <failure message="GlobalISel cannot select `G_TRUNC` for `zext` and `insertelement` of `i8`." type="crash">cannot select: %30:vgpr_32(s16) = G_TRUNC %37:vgpr_32(s32)
ldsmith check reports/llvm-22/findings/crash-dd61ba4a.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @halves_16333(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) &quot;amdgpu-flat-work-group-size&quot;=&quot;1,64&quot; {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p0 = getelementptr [8 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v2 = load i8, ptr addrspace(1) %p0, align 8
  %v3 = zext i8 %v2 to i16
  %v7 = insertelement &lt;2 x i16&gt; &lt;i16 -1, i16 -1&gt;, i16 %v3, i32 0
  store &lt;2 x i16&gt; %v7, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
</failure>
        </testcase>
        <testcase name="crash-42cac78f" classname="ldsmith.findings">
            <failure message="GlobalISel cannot legalize `G_INSERT_VECTOR_ELT` for `insertelement` of `&lt;4 x i128&gt;`." type="crash">unable to legalize instruction: %19:_(&lt;4 x s128&gt;) = G_INSERT_VECTOR_ELT %18:_, %15:_(s128), %20:_(s32)
ldsmith check reports/llvm-22/findings/crash-42cac78f.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @branch_13275(ptr addrspace(1) %ptr5, i128 %arg0, &lt;4 x i128&gt; %arg1) {
head:
  %v11 = insertelement &lt;4 x i128&gt; %arg1, i128 %arg0, i32 3
  store &lt;4 x i128&gt; %v11, ptr addrspace(1) %ptr5, align 16
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-8e4867c7" classname="ldsmith.findings">
            <failure message="GlobalISel cannot select `G_STORE` for `store` of `&lt;2 x double&gt;`." type="crash">cannot select: G_STORE %25:vgpr(s64), %26:vgpr(p3) :: (store (s64) into %ir.ptr2 + 8, align 4, addrspace 3)
ldsmith check reports/llvm-22/findings/crash-8e4867c7.ll --mcpu=gfx600 --mtriple=amdgcn-- -O2 --global-isel
define amdgpu_kernel void @access_347(ptr addrspace(3) %ptr2, &lt;2 x double&gt; %arg0) {
  store &lt;2 x double&gt; %arg0, ptr addrspace(3) %ptr2, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-eddab1ab" classname="ldsmith.findings">
            <failure message="LLVM crashes in Legalizer on `store` of `&lt;8 x i28&gt;`: segmentation fault." type="crash">segmentation fault in pass &apos;Legalizer&apos;
ldsmith check reports/llvm-22/findings/crash-eddab1ab.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @branch_16977(&lt;8 x i28&gt; %arg1, ptr addrspace(1) %ptr1) {
head:
  store &lt;8 x i28&gt; %arg1, ptr addrspace(1) %ptr1, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-0114642a" classname="ldsmith.findings">
            <failure message="GlobalISel cannot legalize `G_LOAD` for `load` and `store` of `i56`." type="crash">unable to legalize instruction: %35:_(s64) = G_LOAD %34:_(p1) :: (&quot;amdgpu-noclobber&quot; load (s24) from %ir.2 + 4, align 4, addrspace 1)
ldsmith check reports/llvm-22/findings/crash-0114642a.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @branch_15822(ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr7) {
head:
  %v4 = load i56, ptr addrspace(1) %ptr7, align 4
  store i56 %v4, ptr addrspace(1) %ptr4, align 8
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-891d6c97" classname="ldsmith.findings">
            <failure message="GlobalISel cannot legalize `G_EXTRACT_VECTOR_ELT` for `phi`, `and` and `extractelement` of `&lt;4 x i24&gt;`." type="crash">unable to legalize instruction: %38:_(s24) = G_EXTRACT_VECTOR_ELT %32:_(&lt;4 x s24&gt;), %37:_(s32)
ldsmith check reports/llvm-22/findings/crash-891d6c97.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
define amdgpu_kernel void @branch_16301(i1 %arg1, i32 %arg4, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4) {
head:
  %v2 = load &lt;4 x i24&gt;, ptr addrspace(1) %ptr4, align 16
  br i1 %arg1, label %then, label %join
then:
  %v7 = load &lt;4 x i24&gt;, ptr addrspace(1) %ptr2, align 16
  br label %join
join:
  %v8 = phi &lt;4 x i24&gt; [ %v2, %head ], [ %v7, %then ]
  %v9 = and i32 %arg4, 3
  %v10 = extractelement &lt;4 x i24&gt; %v8, i32 %v9
  store i24 %v10, ptr addrspace(1) %ptr1, align 4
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
        <testcase name="value-562e92e0" classname="ldsmith.findings">
            <failure message="The R600 back end touches bytes that the IR does not for `bitcast` of `&lt;5 x i1&gt;`." type="miscompile (stray-access)">it writes bytes that the IR does not write
ldsmith check reports/llvm-22/findings/value-562e92e0.ll --mcpu=caicos --mtriple=r600-- -O2
define amdgpu_kernel void @i1_2240(&lt;5 x i1&gt; %arg0, ptr addrspace(1) %ptr3) {
  %v0 = bitcast &lt;5 x i1&gt; %arg0 to i5
  store i5 %v0, ptr addrspace(1) %ptr3, align 1
  ret void
}
</failure>
        </testcase>
        <testcase name="value-243d4f93" classname="ldsmith.findings">
            <failure message="The R600 back end gives a wrong value for `store` of `&lt;6 x i1&gt;`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-243d4f93.ll --mcpu=juniper --mtriple=r600-- -O2
define amdgpu_kernel void @i1_7(&lt;6 x i1&gt; %arg0, ptr addrspace(1) %ptr5) {
  store &lt;6 x i1&gt; %arg0, ptr addrspace(1) %ptr5, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="value-4cb45e53" classname="ldsmith.findings">
            <failure message="The R600 back end gives a wrong value for `extractelement` of `&lt;9 x i32&gt;`." type="miscompile (value)">it leaves a wrong value in memory
ldsmith check reports/llvm-22/findings/value-4cb45e53.ll --mcpu=cedar --mtriple=r600-- -O2
define amdgpu_kernel void @i1_20279(i32 %arg3, ptr addrspace(1) %ptr1, &lt;9 x i32&gt; %arg0) {
  %v6 = shufflevector &lt;9 x i32&gt; %arg0, &lt;9 x i32&gt; %arg0, &lt;2 x i32&gt; &lt;i32 6, i32 7&gt;
  %v7 = and i32 %arg3, 1
  %v8 = extractelement &lt;2 x i32&gt; %v6, i32 %v7
  store i32 %v8, ptr addrspace(1) %ptr1, align 4
  ret void
}
</failure>
        </testcase>
        <testcase name="encoding-65d8397a" classname="ldsmith.findings">
            <failure message="The code breaks a rule at `RETURN`: the program has no end, and its clauses are not at their addresses." type="miscompile (encoding)">the program has no end, and its clauses are not at their addresses; read in order, its clauses are proved
ldsmith check reports/llvm-22/findings/encoding-65d8397a.ll --mcpu=cypress --mtriple=r600-- -O2
define amdgpu_kernel void @i1_61(ptr addrspace(3) %ptr2, &lt;2 x i8&gt; %arg0) {
  store &lt;2 x i8&gt; %arg0, ptr addrspace(3) %ptr2, align 2
  ret void
}
</failure>
        </testcase>
        <testcase name="crash-7950a300" classname="ldsmith.findings">
            <failure message="LLVM crashes in instruction selection on `sub` of `&lt;6 x i8&gt;`: segmentation fault." type="crash">segmentation fault in pass &apos;Unnamed pass: implement Pass::getPassName()&apos;
ldsmith check reports/llvm-22/findings/crash-7950a300.ll --mcpu=barts --mtriple=r600-- -O2
define amdgpu_kernel void @lds_17765(ptr addrspace(1) %ptr0, &lt;6 x i8&gt; %arg1, ptr addrspace(1) %ptr3) {
  %v3 = load &lt;3 x i16&gt;, ptr addrspace(1) %ptr3, align 4
  %v6 = bitcast &lt;3 x i16&gt; %v3 to &lt;6 x i8&gt;
  %v9 = sub &lt;6 x i8&gt; %v6, %arg1
  store &lt;6 x i8&gt; %v9, ptr addrspace(1) %ptr0, align 8
  ret void
}
</failure>
        </testcase>
        <testcase name="hang-e1b9a6fb" classname="ldsmith.findings">
            <failure message="LLVM hangs in instruction selection on `bitcast` and `zext` of `&lt;3 x i16&gt;`." type="crash (hang)">no result after 3s in pass &apos;Unnamed pass: implement Pass::getPassName()&apos;; --compile-timeout sets the limit
ldsmith check reports/llvm-22/findings/hang-e1b9a6fb.ll --mcpu=redwood --mtriple=r600-- -O2
define amdgpu_kernel void @lds_2747(ptr addrspace(1) %ptr4, &lt;3 x i16&gt; %arg2) {
  %v13 = bitcast &lt;3 x i16&gt; %arg2 to &lt;6 x i8&gt;
  %v14 = zext &lt;6 x i8&gt; %v13 to &lt;6 x i16&gt;
  store &lt;6 x i16&gt; %v14, ptr addrspace(1) %ptr4, align 4
  ret void
}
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
    </testsuite>
</testsuites>
