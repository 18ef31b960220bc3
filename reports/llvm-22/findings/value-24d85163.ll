; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-24d85163.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700

define amdgpu_kernel void @aggregates_8666(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, <3 x i8> %arg0, ptr addrspace(7) %ptr3) {
  %a7 = load [2 x <3 x i8>], ptr addrspace(7) %ptr3, align 16
  %a9 = insertvalue [2 x <3 x i8>] %a7, <3 x i8> %arg0, 0
  store [2 x <3 x i8>] %a9, ptr addrspace(1) %ptr2, align 4
  ret void
}
