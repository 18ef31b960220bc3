; unknown in LLVM 22.1.8: the solver ran out of time
; ldsmith check reports/llvm-22/undecided/unknown-8e43c6ab.ll --mcpu=gfx1033 --mtriple=amdgcn-- -O3

define amdgpu_kernel void @access_8578(ptr %ptr0, ptr addrspace(1) %ptr1) {
  %p0 = getelementptr inbounds i8, ptr %ptr0, i64 2
  %v1 = load <2 x i32>, ptr %p0, align 2
  %p2 = getelementptr inbounds i8, ptr %ptr0, i64 10
  store i8 0, ptr %p2, align 2
  %p3 = getelementptr inbounds i8, ptr %ptr0, i64 10
  %v4 = load <2 x i32>, ptr %p3, align 2
  %p5 = load ptr, ptr addrspace(1) %ptr1, align 8
  %p6 = getelementptr inbounds i8, ptr %p5, i64 3
  store <2 x i32> %v1, ptr %p6, align 1
  %p7 = getelementptr inbounds i8, ptr %p5, i64 11
  store <2 x i32> %v4, ptr %p7, align 1
  ret void
}
