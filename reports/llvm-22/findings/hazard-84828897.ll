; miscompile (hazard) in LLVM 22.1.8: the first half of a VOPD pair overwrites a source of the second
; ldsmith check reports/llvm-22/findings/hazard-84828897.ll --mcpu=gfx1200 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O1, -O3, GlobalISel, gfx1201; proved with -O0, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100

define amdgpu_kernel void @i1_3108(ptr addrspace(3) align 4 %ptr3, ptr addrspace(1) %ptr1, ptr addrspace(3) %ptr4) {
  %v4 = load i1, ptr addrspace(3) %ptr4, align 1
  %v7 = zext i1 %v4 to i32
  %v9 = load i32, ptr addrspace(1) %ptr1, align 1
  %v10 = and i32 %v7, %v9
  store i32 %v10, ptr addrspace(3) %ptr3, align 4
  ret void
}
