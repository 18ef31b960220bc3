; unknown in LLVM 22.1.8: the solver ran out of time
; ldsmith check reports/llvm-22/undecided/unknown-8e43c6ab.ll --mcpu=gfx702 --mtriple=amdgcn-amd-amdhsa -O3

define amdgpu_kernel void @clamp_3654(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) %ptr1) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = load <2 x half>, ptr addrspace(1) %ptr0, align 16
  %v1 = fsub <2 x half> %v0, <half 3.0, half 3.0>
  %v2 = call <2 x half> @llvm.minnum.v2f16(<2 x half> %v1, <2 x half> <half 1.0, half 1.0>)
  %v3 = call <2 x half> @llvm.maxnum.v2f16(<2 x half> %v2, <2 x half> <half 0.0, half 0.0>)
  %v4 = fmul <2 x half> %v3, <half 2.0, half 2.0>
  store <2 x half> %v4, ptr addrspace(1) %ptr1, align 4
  ret void
}

declare <2 x half> @llvm.maxnum.v2f16(<2 x half>, <2 x half>)
declare <2 x half> @llvm.minnum.v2f16(<2 x half>, <2 x half>)
