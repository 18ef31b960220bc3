; crash in LLVM 22.1.8: Broken function found: trunc source and destination must both be a vector or neither: %5 = trunc i32 %4 to <1 x i1>
; ldsmith check cases/crash-05a514f3.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with -O0, gfx1201

define amdgpu_kernel void @i1_9438(i32 %arg0, ptr addrspace(4) align 4 %ptr1, ptr addrspace(3) %ptr0, ptr addrspace(1) %ptr2) {
  %v0 = and i32 %arg0, 255
  %p1 = getelementptr [4 x i8], ptr addrspace(4) %ptr1, i32 %v0
  %p4 = getelementptr i8, ptr addrspace(4) %p1, i64 1
  %v5 = load <1 x i1>, ptr addrspace(4) %p4, align 1
  store <1 x i1> %v5, ptr addrspace(1) %ptr2, align 1
  ret void
}
