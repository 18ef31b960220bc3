; miscompile (addressing) in LLVM 22.1.8: the address is not a multiple of 8
; ldsmith check reports/llvm-22/findings/addressing-955c9b66.ll --mcpu=gfx1032 --mtriple=amdgcn-- -O2 --global-isel
; also fails with -O1, -O3, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100; proved with -O0, SelectionDAG, gfx600

define amdgpu_kernel void @private_7119(ptr addrspace(1) %ptr0) {
  %own0 = alloca [3 x i32], align 16, addrspace(5)
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %p2 = getelementptr [16 x i8], ptr addrspace(1) %ptr0, i32 %v1
  %p3 = getelementptr i8, ptr addrspace(1) %p2, i64 32
  call void @llvm.memcpy.p5.p1.i32(ptr addrspace(5) align 16 %own0, ptr addrspace(1) align 4 %p3, i32 12, i1 false)
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.memcpy.p5.p1.i32(ptr addrspace(5), ptr addrspace(1), i32, i1)
