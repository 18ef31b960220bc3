; crash in LLVM 22.1.8: unable to legalize instruction: %35:_(s64) = G_LOAD %34:_(p1) :: ("amdgpu-noclobber" load (s24) from %ir.2 + 4, align 4, addrspace 1)
; ldsmith check reports/llvm-22/findings/crash-0114642a.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with SelectionDAG

define amdgpu_kernel void @branch_15822(ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr7) {
head:
  %v4 = load i56, ptr addrspace(1) %ptr7, align 4
  store i56 %v4, ptr addrspace(1) %ptr4, align 8
  ret void
}
