; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-0855d1c8.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx600; proved with GlobalISel, gfx942, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803

define amdgpu_kernel void @branch_13042(i1 %arg0, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr0) {
head:
  br i1 %arg0, label %then, label %else
then:
  %v5 = load <5 x half>, ptr addrspace(1) %ptr0, align 16
  br label %join
else:
  br label %join
join:
  %v6 = phi <5 x half> [ %v5, %then ], [ <half 0.5, half 3.0, half 0.5, half -0.5, half -0.0>, %else ]
  store <5 x half> %v6, ptr addrspace(1) %ptr2, align 4
  ret void
}
