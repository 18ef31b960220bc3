; crash in LLVM 22.1.8: Cannot select: ch = store<(store (s8) into %ir.ptr2.load, addrspace 1), trunc to v8i1> undef:i64 in pass 'AMDGPU DAG->DAG Pattern Instruction Selection'
; ldsmith check reports/llvm-22/findings/crash-ce481b0a.ll --mcpu=gfx1030 --mtriple=amdgcn-- -O2
; also fails with -O0, -O1, -O3, gfx803, gfx900, gfx906, gfx942, gfx1100, gfx1201; proved with GlobalISel, gfx600, gfx700

define amdgpu_kernel void @i1_11254(ptr addrspace(1) %ptr2, <8 x i16> %arg0) {
  %v4 = trunc <8 x i16> %arg0 to <8 x i1>
  store <8 x i1> %v4, ptr addrspace(1) %ptr2, align 1
  ret void
}
