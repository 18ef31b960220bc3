; crash in LLVM 22.1.8: cannot select: %35:sreg_32(s16) = G_LOAD %25:sgpr(p1) :: ("amdgpu-noclobber" load (s16) from %ir.2, align 16, addrspace 1)
; ldsmith check reports/llvm-22/findings/crash-0d61c272.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx600; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx1201, gfx1030, gfx906, gfx900, gfx803, gfx700

define amdgpu_kernel void @halves_16237(ptr addrspace(3) %ptr0, ptr addrspace(1) align 16 %ptr1, ptr addrspace(1) %ptr2, i32 %arg3, ptr %ptr4) {
  %v2 = load i16, ptr addrspace(1) %ptr1, align 16
  %p3 = getelementptr i8, ptr addrspace(3) %ptr0, i32 12
  store i16 -17, ptr addrspace(3) %p3, align 4
  %v4 = insertelement <2 x i16> <i16 63, i16 -16>, i16 %v2, i32 1
  %p5 = load ptr, ptr addrspace(1) %ptr2, align 8
  %p6 = getelementptr i8, ptr %p5, i64 5
  %v7 = load i1, ptr %p6, align 1
  %v8 = select i1 %v7, <2 x i16> %v4, <2 x i16> <i16 1, i16 -1>
  %v9 = and i32 %arg3, 15
  %p10 = getelementptr [4 x i8], ptr %ptr4, i32 %v9
  store <2 x i16> %v8, ptr %p10, align 4
  ret void
}
