; With true16, the lower half of a packed SGPR, or of a VGPR that `v_fma_mix_f32` reads, is used where the upper is meant.
; ldsmith check reports/faults/gisel-true16-high-half.ll --mcpu=gfx1153 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; public report: https://github.com/llvm/llvm-project/pull/188287
; id: value-11baf276
; impact: low

define amdgpu_kernel void @dot4_8743(ptr addrspace(1) %ptr6, <4 x i16> %arg1, <4 x i16> %arg3) {
  %v7 = mul <4 x i16> %arg3, %arg1
  %v8 = sext <4 x i16> %v7 to <4 x i32>
  store <4 x i32> %v8, ptr addrspace(1) %ptr6, align 4
  ret void
}
