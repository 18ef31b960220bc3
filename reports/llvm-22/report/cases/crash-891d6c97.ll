; crash in LLVM 22.1.8: unable to legalize instruction: %38:_(s24) = G_EXTRACT_VECTOR_ELT %32:_(<4 x s24>), %37:_(s32)
; ldsmith check cases/crash-891d6c97.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with SelectionDAG

define amdgpu_kernel void @branch_16301(i1 %arg1, i32 %arg4, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4) {
head:
  %v2 = load <4 x i24>, ptr addrspace(1) %ptr4, align 16
  br i1 %arg1, label %then, label %join
then:
  %v7 = load <4 x i24>, ptr addrspace(1) %ptr2, align 16
  br label %join
join:
  %v8 = phi <4 x i24> [ %v2, %head ], [ %v7, %then ]
  %v9 = and i32 %arg4, 3
  %v10 = extractelement <4 x i24> %v8, i32 %v9
  store i24 %v10, ptr addrspace(1) %ptr1, align 4
  ret void
}
