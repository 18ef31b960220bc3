; crash (hang) in LLVM 22.1.8: no result after 3s in pass 'Lower buffer fat pointer operations to buffer resources'; --compile-timeout sets the limit
; ldsmith check reports/llvm-22/findings/hang-840e5bd5.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @aggregates_1446(ptr addrspace(1) %ptr3, ptr addrspace(7) %ptr4) {
  %a7 = load <{ [1 x half] }>, ptr addrspace(7) %ptr4, align 4
  store <{ [1 x half] }> %a7, ptr addrspace(1) %ptr3, align 1
  ret void
}
