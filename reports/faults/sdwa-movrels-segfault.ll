; A shift of an element that is read at a variable index is folded into an SDWA form of `v_movrels_b32`, on which branch relaxation segfaults.
; ldsmith check reports/faults/sdwa-movrels-segfault.ll --mcpu=gfx1030 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/218592
; id: crash-729db87a
; impact: medium

define amdgpu_kernel void @f(i32 %arg0, ptr addrspace(1) %ptr1, <10 x i1> %arg1) {
  %v1 = zext <10 x i1> %arg1 to <10 x i32>
  %v2 = and i32 %arg0, 7
  %v3 = extractelement <10 x i32> %v1, i32 %v2
  %v4 = shl i32 %v3, 24
  store i32 %v4, ptr addrspace(1) %ptr1, align 2
  ret void
}
