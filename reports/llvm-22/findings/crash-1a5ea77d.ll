; crash in LLVM 22.1.8: cannot select: %59:vreg_64(s64) = G_LOAD %58:vgpr(p3) :: (load (s64) from %ir.p4 + 8, align 4, addrspace 3)
; ldsmith check reports/llvm-22/findings/crash-1a5ea77d.ll --mcpu=gfx600 --mtriple=amdgcn-- -O2 --global-isel
; also fails with -O0, -O1, -O3; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700

define amdgpu_kernel void @private_459(i32 %arg0, ptr addrspace(3) align 4 %ptr1, i32 %arg3, i16 %arg1) {
  %own0 = alloca <8 x i16>, align 2, addrspace(5)
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = xor i32 %arg0, %v1
  %v3 = add i32 %v2, -1024
  %p4 = getelementptr [16 x i8], ptr addrspace(3) %ptr1, i32 %v3
  call void @llvm.memcpy.p5.p3.i32(ptr addrspace(5) align 2 %own0, ptr addrspace(3) align 4 %p4, i32 16, i1 false)
  %v5 = and i32 %v1, 7
  %p6 = getelementptr <2 x i8>, ptr addrspace(5) %own0, i32 %v5
  store i16 %arg1, ptr addrspace(5) %p6, align 2
  %v10 = and i32 %arg3, 7
  %p11 = getelementptr <2 x i8>, ptr addrspace(5) %own0, i32 %v10
  store i16 %arg1, ptr addrspace(5) %p11, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.memcpy.p5.p3.i32(ptr addrspace(5), ptr addrspace(3), i32, i1)
