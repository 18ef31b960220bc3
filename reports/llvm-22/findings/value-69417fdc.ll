; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-69417fdc.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with -O0, GlobalISel

define amdgpu_kernel void @real_5282(i8 %arg0, ptr addrspace(1) %ptr4) {
entry:
  %conv = zext i8 %arg0 to i32
  %sub = add i32 %conv, -8
  %m1.v0 = call i32 @llvm.amdgcn.ubfe.i32(i32 %sub, i32 0, i32 24)
  store i32 %m1.v0, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i32 @llvm.amdgcn.ubfe.i32(i32, i32, i32)
