; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-5275069e.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with -O0, GlobalISel

define amdgpu_kernel void @carries_21342(i32 %arg4, i32 %arg1, i32 %arg6, i32 %arg7, ptr addrspace(1) %ptr0) {
entry:
  %v8 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %arg4, i32 %arg1)
  %v9 = extractvalue { i32, i1 } %v8, 1
  %v12 = zext i1 %v9 to i32
  %v13 = add i32 %arg6, %arg7
  %v14 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v13, i32 %v12)
  %v15 = extractvalue { i32, i1 } %v14, 1
  store i1 %v15, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
