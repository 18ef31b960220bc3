; unknown in LLVM 22.1.8: the answer depends on what other lanes hold
; ldsmith check cases/unknown-7683cfdb.ll --mcpu=gfx90a --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @lanes_19133(i32 %arg0, i32 %arg1, ptr addrspace(3) %shared2, ptr addrspace(1) %shared3, ptr addrspace(1) %shared4, ptr addrspace(1) %ptr5) {
  %v0 = atomicrmw max ptr addrspace(3) %shared2, i32 %arg1 syncscope("agent") monotonic
  %v1 = atomicrmw xor ptr addrspace(1) %shared3, i32 %v0 syncscope("agent") monotonic
  %v2 = atomicrmw max ptr addrspace(1) %shared4, i32 %v1 syncscope("agent") monotonic
  store i32 %v2, ptr addrspace(1) %ptr5, align 16
  ret void
}
