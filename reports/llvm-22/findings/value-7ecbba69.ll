; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-7ecbba69.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with SelectionDAG

define amdgpu_kernel void @graph_9496(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr5) "amdgpu-flat-work-group-size"="1,256" {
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
