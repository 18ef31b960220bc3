; crash in LLVM 22.1.8: segmentation fault in pass 'AMDGPU Assembly Printer'
; ldsmith check cases/crash-beb170b0.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx942, gfx950, gfx90a, gfx1201, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with GlobalISel

define amdgpu_kernel void @i1_973(ptr addrspace(6) %ptr0, ptr addrspace(1) %ptr1) {
  %p0 = getelementptr i8, ptr addrspace(6) %ptr0, i32 -8192
  %v1 = load <5 x i1>, ptr addrspace(6) %p0, align 1
  %v2 = zext <5 x i1> %v1 to <5 x i16>
  store <5 x i16> %v2, ptr addrspace(1) %ptr1, align 16
  ret void
}
