; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-e2af7525.ll --mcpu=gfx902 --mtriple=amdgcn-amd-amdhsa -O1
; wrong from the pass 'amdgpu-late-codegenprepare' on
; also fails with -O2, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with -O0

define amdgpu_kernel void @branch_2101(ptr addrspace(1) %ptr1, i1 %arg0, <8 x i24> %arg2) {
head:
  br i1 %arg0, label %then, label %join
then:
  %v6 = xor <8 x i24> %arg2, <i24 -4852297, i24 16384, i24 -256, i24 -5824381, i24 2, i24 2, i24 7, i24 -1>
  br label %join
join:
  %v7 = phi <8 x i24> [ %arg2, %head ], [ %v6, %then ]
  store <8 x i24> %v7, ptr addrspace(1) %ptr1, align 32
  ret void
}
