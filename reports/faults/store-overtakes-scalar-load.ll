; A store does not wait for an earlier scalar load of the same bytes when their pointers are different values in the IR.
; ldsmith check reports/faults/store-overtakes-scalar-load.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/issues/203610
; id: missing-wait-bba2ec83
; impact: high

define amdgpu_kernel void @access_581(i32 %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr0, ptr addrspace(3) %ptr4) {
  %v0 = sext i32 %arg0 to i64
  %p1 = getelementptr [64 x i8], ptr addrspace(1) %ptr1, i64 %v0
  %v2 = load <3 x i32>, ptr addrspace(1) %p1, align 4
  %p3 = getelementptr i8, ptr addrspace(1) %p1, i64 12
  %v4 = load <3 x i32>, ptr addrspace(1) %p3, align 4
  %p5 = getelementptr i8, ptr addrspace(1) %p1, i64 12
  store i8 -1, ptr addrspace(1) %p5, align 4
  store <3 x i32> %v2, ptr addrspace(3) %ptr4, align 16
  store <3 x i32> %v4, ptr addrspace(1) %ptr0, align 2
  ret void
}
