; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-24d85163.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700

define amdgpu_kernel void @aggregates_1067(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, <3 x i8> %arg0, ptr addrspace(7) %ptr4) {
  %a6 = load { i16, [2 x <3 x i8>] }, ptr addrspace(7) %ptr4, align 4
  %a8 = insertvalue { i16, [2 x <3 x i8>] } %a6, <3 x i8> %arg0, 1, 0
  store { i16, [2 x <3 x i8>] } %a8, ptr addrspace(1) %ptr2, align 16
  ret void
}
