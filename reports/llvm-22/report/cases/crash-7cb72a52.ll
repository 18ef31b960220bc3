; crash in LLVM 22.1.8: Broken function found: Invalid bitcast: %v4.bc = bitcast <2 x i24> %4 to <2 x i32>
; ldsmith check cases/crash-7cb72a52.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with -O0

define amdgpu_kernel void @branch_2004(i1 %arg1, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr2) {
head:
  %v4 = load <2 x i24>, ptr addrspace(1) %ptr5, align 8
  br i1 %arg1, label %then, label %join
then:
  %v8 = load <2 x i24>, ptr addrspace(1) %ptr1, align 2
  br label %join
join:
  %v9 = phi <2 x i24> [ %v4, %head ], [ %v8, %then ]
  store <2 x i24> %v9, ptr addrspace(1) %ptr2, align 8
  ret void
}
