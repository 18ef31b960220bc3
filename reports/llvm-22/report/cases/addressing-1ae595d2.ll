; miscompile (addressing) in LLVM 22.1.8: the address space is chosen before the offset is added, and differs after it
; ldsmith check cases/addressing-1ae595d2.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'separate-const-offset-from-gep' on
; also fails with -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900; proved with -O0, -O1, gfx803, gfx700

define amdgpu_kernel void @indices_148(ptr noalias %ptr2, i32 %arg3, <4 x i32> %arg0, <4 x i32> %arg1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v3 = add i32 %v0, %arg3
  %v4 = and i32 %v3, 2147483647
  %v7 = xor i32 %v4, 1
  %p8 = getelementptr <4 x i32>, ptr %ptr2, i32 %v7
  store <4 x i32> %arg1, ptr %p8, align 16
  %v11 = add i32 %v4, 64
  %p12 = getelementptr inbounds <4 x i32>, ptr %ptr2, i32 %v11
  store <4 x i32> %arg0, ptr %p12, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
