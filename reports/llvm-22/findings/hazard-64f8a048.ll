; miscompile (hazard) in LLVM 22.1.8: a clause that XNACK may replay overwrites its own operands (line 43): 1 more wait states are needed
; ldsmith check reports/llvm-22/findings/hazard-64f8a048.ll --mcpu=gfx90a --mtriple=amdgcn-- -O2
; wrong from the pass 'si-form-memory-clauses' on
; also fails with -O3, gfx906, gfx900; proved with -O1, GlobalISel, gfx942, gfx950, gfx1201, gfx1100, gfx1030, gfx803, gfx700

@private_22327.lds0 = internal addrspace(3) global [17 x i8] undef, align 16

define amdgpu_kernel void @private_22327(ptr addrspace(1) %ptr0, ptr align 2 %ptr2, <3 x i32> %arg0) "amdgpu-flat-work-group-size"="1,256" {
  %own0 = alloca [4 x i32], align 4, addrspace(5)
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %p2 = load ptr, ptr addrspace(1) %ptr0, align 8
  %p3 = getelementptr [16 x i8], ptr %p2, i32 %v1
  %p4 = getelementptr i8, ptr %p3, i64 16
  call void @llvm.memcpy.p5.p0.i32(ptr addrspace(5) align 4 %own0, ptr align 1 %p4, i32 16, i1 false)
  %p5 = getelementptr i8, ptr addrspace(3) @private_22327.lds0, i32 1
  %v6 = load <2 x i64>, ptr addrspace(3) %p5, align 1
  store volatile <2 x i64> %v6, ptr addrspace(5) %own0, align 4
  %v10 = zext i32 %v1 to i64
  %p11 = getelementptr [16 x i8], ptr %ptr2, i64 %v10
  %p12 = getelementptr i8, ptr %p11, i64 16
  store <3 x i32> %arg0, ptr %p12, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.memcpy.p5.p0.i32(ptr addrspace(5), ptr, i32, i1)
