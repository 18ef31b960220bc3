; crash in LLVM 22.1.8: Do not know how to promote this operator's operand! in pass 'AMDGPU DAG->DAG Pattern Instruction Selection'
; ldsmith check reports/llvm-22/findings/crash-8f6f6d84.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @access_1493(<3 x i48> %arg2, ptr addrspace(1) %ptr0) {
  %v8 = zext <3 x i48> %arg2 to <3 x i64>
  store <3 x i64> %v8, ptr addrspace(1) %ptr0, align 4
  ret void
}
