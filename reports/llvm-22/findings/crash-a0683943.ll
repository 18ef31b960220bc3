; crash in LLVM 22.1.8: unable to legalize instruction: %37:_(<4 x s56>) = G_IMPLICIT_DEF
; ldsmith check reports/llvm-22/findings/crash-a0683943.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O0 --global-isel
; also fails with -O1, -O2, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1201; proved with SelectionDAG

define amdgpu_kernel void @branch_9300(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr7, ptr addrspace(1) %ptr8, i1 %arg0) {
head:
  br i1 %arg0, label %then, label %else
then:
  %v7 = load <4 x i56>, ptr addrspace(1) %ptr8, align 32
  br label %join
else:
  %v12 = load <4 x i56>, ptr addrspace(1) %ptr7, align 32
  br label %join
join:
  %v13 = phi <4 x i56> [ %v7, %then ], [ %v12, %else ]
  store <4 x i56> %v13, ptr addrspace(1) %ptr1, align 32
  ret void
}
