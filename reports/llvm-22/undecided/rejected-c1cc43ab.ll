; rejected in LLVM 22.1.8: illegal VGPR to SGPR copy
; ldsmith check reports/llvm-22/undecided/rejected-c1cc43ab.ll --mcpu=gfx1152 --mtriple=amdgcn-- -O0

define amdgpu_kernel void @i1_7453(ptr addrspace(6) %ptr0, ptr addrspace(1) %ptr1) {
  %v0 = load <4 x i1>, ptr addrspace(6) %ptr0, align 4
  %v1 = and <4 x i1> %v0, %v0
  %p2 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 4
  store <4 x i1> %v1, ptr addrspace(1) %p2, align 1
  ret void
}
