; crash in LLVM 22.1.8: Cannot select: ch = store<(store (s8) into %ir.ptr2.load, addrspace 1), trunc to v8i1> undef:i64 in pass 'AMDGPU DAG->DAG Pattern Instruction Selection'
; ldsmith check reports/llvm-22/findings/crash-ce481b0a.ll --mcpu=gfx1036 --mtriple=amdgcn-amd-amdhsa -O1

define amdgpu_kernel void @i1_614(ptr addrspace(1) %ptr2, <8 x i16> %arg0) {
  %v1 = trunc <8 x i16> %arg0 to <8 x i1>
  store <8 x i1> %v1, ptr addrspace(1) %ptr2, align 1
  ret void
}
