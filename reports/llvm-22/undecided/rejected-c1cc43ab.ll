; rejected in LLVM 22.1.8: illegal VGPR to SGPR copy
; ldsmith check reports/llvm-22/undecided/rejected-c1cc43ab.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @i1_6502(ptr addrspace(6) %ptr0, ptr addrspace(1) %ptr1) {
  %v0 = load <4 x i1>, ptr addrspace(6) %ptr0, align 4
  %p1 = getelementptr inbounds i8, ptr addrspace(6) %ptr0, i32 1
  %v2 = load <4 x i1>, ptr addrspace(6) %p1, align 1
  %p3 = getelementptr i8, ptr addrspace(1) %ptr1, i64 1
  store <4 x i1> %v0, ptr addrspace(1) %p3, align 1
  store <4 x i1> %v2, ptr addrspace(1) %ptr1, align 4
  ret void
}
