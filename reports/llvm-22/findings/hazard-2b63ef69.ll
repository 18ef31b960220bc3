; miscompile (hazard) in LLVM 22.1.8: a scalar load overwrites its own address, so XNACK cannot replay it when its second page faults
; ldsmith check reports/llvm-22/findings/hazard-2b63ef69.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O1 --global-isel
; wrong from the pass 'machine-scheduler' on
; also fails with gfx950; proved with -O0, -O2, -O3, SelectionDAG, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700

define amdgpu_kernel void @buffer_16974(<4 x i32> %arg0, i32 %arg1, ptr addrspace(1) %ptr2, ptr noalias %ptr3) {
  %v1 = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %arg0, i32 20, i32 0)
  %v3 = zext i32 2 to i64
  %p6 = getelementptr [8 x i8], ptr addrspace(1) %ptr2, i32 %arg1
  store i64 %v3, ptr addrspace(1) %p6, align 4
  %v7 = shl i32 %v1, 31
  %p8 = getelementptr inbounds i8, ptr %ptr3, i64 4
  store volatile i32 %v7, ptr %p8, align 4
  ret void
}

declare i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32>, i32, i32)
