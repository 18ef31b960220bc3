; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-e8053cea.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'si-peephole-sdwa' on
; also fails with -O3, GlobalISel, gfx950, gfx90a, gfx906, gfx900, gfx803; proved with -O0, -O1, gfx1201, gfx1100, gfx1030, gfx700, gfx600

define amdgpu_kernel void @bytes_2215(ptr addrspace(1) %ptr0, i32 %arg1, ptr addrspace(1) %ptr4) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr4, i32 %v0
  %v4 = load i32, ptr addrspace(1) %p0, align 4
  %v13 = trunc i32 %v4 to i16
  %v14 = ashr i16 %v13, 8
  %v15 = zext i16 %v14 to i32
  %v19 = and i32 %arg1, 7
  %v20 = shl i32 %v15, %v19
  store i32 %v20, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
