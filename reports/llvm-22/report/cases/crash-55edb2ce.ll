; crash in LLVM 22.1.8: cannot select: %34:sreg_64(s64), %35:sreg_64(s64), %36:sreg_64(s64), %37:sreg_64(s64), %38:sreg_64(s64), %39:sreg_64(s64), %40:sreg_64(s64) = G_UNMERGE_VALUES %26:sgpr(<7 x s64>)
; ldsmith check cases/crash-55edb2ce.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with SelectionDAG

define amdgpu_kernel void @branch_8638(i1 %arg1, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr7) {
head:
  %v2 = load <7 x i64>, ptr addrspace(1) %ptr7, align 4
  br i1 %arg1, label %then, label %join
then:
  %v11 = load <7 x i64>, ptr addrspace(1) %ptr5, align 16
  br label %join
join:
  %v12 = phi <7 x i64> [ %v2, %head ], [ %v11, %then ]
  store <7 x i64> %v12, ptr addrspace(1) %ptr1, align 1
  ret void
}
