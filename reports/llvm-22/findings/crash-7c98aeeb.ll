; crash in LLVM 22.1.8: Cannot select: ch = store<(store (s16) into %ir.ptr1.load, align 1, addrspace 1), trunc to v16i1> undef:i64 in pass 'AMDGPU DAG->DAG Pattern Instruction Selection'
; ldsmith check reports/llvm-22/findings/crash-7c98aeeb.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with GlobalISel

define amdgpu_kernel void @i1_3936(ptr addrspace(1) %ptr1, <16 x i32> %arg0) {
  %v11 = trunc <16 x i32> %arg0 to <16 x i1>
  store <16 x i1> %v11, ptr addrspace(1) %ptr1, align 1
  ret void
}
