; An over-aligned alloca is promoted to LDS without padding between lanes, so accesses that keep its alignment are misaligned.
; ldsmith check reports/faults/promoted-alloca-misaligned-in-lds.ll --mcpu=gfx1031 --mtriple=amdgcn-- -O2 --global-isel
; no public report found
; id: addressing-02ac4915
; impact: low

define amdgpu_kernel void @private_8013(ptr addrspace(1) %ptr0) "amdgpu-flat-work-group-size"="1,64" {
  %own0 = alloca [3 x i32], align 16, addrspace(5)
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %p2 = getelementptr [16 x i8], ptr addrspace(1) %ptr0, i32 %v1
  %p3 = getelementptr i8, ptr addrspace(1) %p2, i64 32
  call void @llvm.memcpy.p5.p1.i32(ptr addrspace(5) align 16 %own0, ptr addrspace(1) align 4 %p3, i32 12, i1 false)
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.memcpy.p5.p1.i32(ptr addrspace(5), ptr addrspace(1), i32, i1)
