; crash in LLVM 22.1.8: unable to legalize instruction: %38:_(<6 x s48>) = G_IMPLICIT_DEF
; ldsmith check reports/llvm-22/findings/crash-a0683943.ll --mcpu=gfx1100 --mtriple=amdgcn-- -O0 --global-isel
; also fails with -O1, -O2, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1201

define amdgpu_kernel void @branch_2113(ptr addrspace(1) %ptr6, i1 %arg1, <6 x i48> %arg2, ptr addrspace(1) %ptr0) {
head:
  br i1 %arg1, label %then, label %else
then:
  %v13 = load <6 x i48>, ptr addrspace(1) %ptr6, align 1
  br label %join
else:
  %v14 = xor <6 x i48> %arg2, %arg2
  br label %join
join:
  %v15 = phi <6 x i48> [ %v13, %then ], [ %v14, %else ]
  store <6 x i48> %v15, ptr addrspace(1) %ptr0, align 4
  ret void
}
