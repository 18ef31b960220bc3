; miscompile (hazard) in LLVM 22.1.8: the first half of a VOPD pair overwrites a source of the second
; ldsmith check reports/llvm-22/findings/hazard-c1c6a586.ll --mcpu=gfx1200 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O1, -O3, GlobalISel, gfx1201; proved with -O0, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100

define amdgpu_kernel void @buffer_4454(<4 x i32> %arg0, i32 %arg1, ptr addrspace(1) %ptr0) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = and i32 %v0, 65535
  %v2 = shl i32 %v1, 4
  %v3 = add i32 %v2, 16
  %v4 = call <2 x i16> @llvm.amdgcn.struct.buffer.load.v2i16(<4 x i32> %arg0, i32 %arg1, i32 %v3, i32 0, i32 0)
  store <2 x i16> %v4, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare <2 x i16> @llvm.amdgcn.struct.buffer.load.v2i16(<4 x i32>, i32, i32, i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
