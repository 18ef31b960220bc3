; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-d98248c1.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @branch_5574(ptr addrspace(1) %ptr5, <6 x i28> %arg0) {
head:
  store <6 x i28> %arg0, ptr addrspace(1) %ptr5, align 4
  ret void
}
