; RUN: llc --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @floats_3240(ptr addrspace(1) %ptr2, <2 x float> %arg0) {
entry:
  %v10 = fmul <2 x float> %arg0, <float 0.5, float 0.5>
  %v11 = fptrunc <2 x float> %v10 to <2 x half>
  store <2 x half> %v11, ptr addrspace(1) %ptr2, align 4
  ret void
}
