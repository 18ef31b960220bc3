; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-829366bf.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2
; also fails with -O0, -O1, -O3, gfx600, gfx700; proved with GlobalISel, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @branch_8745(i1 %arg1, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2) {
head:
  %v3 = load <2 x half>, ptr addrspace(1) %ptr2, align 4
  br i1 %arg1, label %then, label %join
then:
  br label %join
join:
  %v7 = phi <2 x half> [ %v3, %head ], [ <half -0.0, half -0.0>, %then ]
  store <2 x half> %v7, ptr addrspace(1) %ptr1, align 4
  ret void
}
