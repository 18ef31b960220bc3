; crash in LLVM 22.1.8: cannot select: %36:vreg_64(s64), %37:vreg_64(s64), %38:vreg_64(s64), %39:vreg_64(s64), %40:vreg_64(s64), %41:vreg_64(s64), %42:vreg_64(s64) = G_UNMERGE_VALUES %28:vgpr(<7 x s64>)
; ldsmith check reports/llvm-22/findings/crash-b97f935c.ll --mcpu=gfx1152 --mtriple=amdgcn-- -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @branch_3937(i1 %arg1, ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr0) {
head:
  %v5 = load <7 x i64>, ptr addrspace(1) %ptr6, align 16
  br i1 %arg1, label %then, label %join
then:
  %v8 = load <7 x i64>, ptr addrspace(1) %ptr5, align 1
  br label %join
join:
  %v9 = phi <7 x i64> [ %v5, %head ], [ %v8, %then ]
  store <7 x i64> %v9, ptr addrspace(1) %ptr0, align 4
  ret void
}
