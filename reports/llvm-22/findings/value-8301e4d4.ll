; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-8301e4d4.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx600, gfx700; proved with -O0, GlobalISel, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @buffer_3070(<4 x i32> %arg0, i32 %arg1, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = and i32 %arg1, 65535
  %v2 = shl i32 %v1, 4
  %v7 = add i32 %v2, 20
  %v8 = call i16 @llvm.amdgcn.struct.buffer.load.i16(<4 x i32> %arg0, i32 %v0, i32 %v7, i32 0, i32 0)
  store <4 x i32> %arg0, ptr addrspace(1) %ptr1, align 4
  %v15 = sext i16 %v8 to i32
  store i32 %v15, ptr addrspace(1) %ptr0, align 1
  ret void
}

declare i16 @llvm.amdgcn.struct.buffer.load.i16(<4 x i32>, i32, i32, i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
