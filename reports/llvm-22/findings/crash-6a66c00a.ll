; crash in LLVM 22.1.8: Cannot select: ch = store<(store (s8) into %ir.ptr1.load, addrspace 1), trunc to i8> undef:i64 in pass 'AMDGPU DAG->DAG Pattern Instruction Selection'
; ldsmith check reports/llvm-22/findings/crash-6a66c00a.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with GlobalISel

define amdgpu_kernel void @i1_19848(ptr addrspace(1) %ptr1, <2 x i32> %arg0) {
  %v3 = trunc <2 x i32> %arg0 to <2 x i1>
  store <2 x i1> %v3, ptr addrspace(1) %ptr1, align 1
  ret void
}
