; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-9f9fc204.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O0
; proved with -O1, -O2, -O3, GlobalISel, gfx942, gfx950, gfx90a, gfx1201, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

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
