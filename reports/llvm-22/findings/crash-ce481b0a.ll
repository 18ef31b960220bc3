; crash in LLVM 22.1.8: Cannot select: ch = store<(store (s8) into %ir.ptr3.load, addrspace 1), trunc to i8> undef:i64 in pass 'AMDGPU DAG->DAG Pattern Instruction Selection'
; ldsmith check reports/llvm-22/findings/crash-ce481b0a.ll --mcpu=gfx1100 --mtriple=amdgcn-- -O2
; also fails with -O0, -O1, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1201; proved with GlobalISel

define amdgpu_kernel void @i1_5728(ptr addrspace(1) %ptr3, <2 x i32> %arg0) {
  %v9 = trunc <2 x i32> %arg0 to <2 x i1>
  store <2 x i1> %v9, ptr addrspace(1) %ptr3, align 1
  ret void
}
