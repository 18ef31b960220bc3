; The load and store vectorizer merges overlapping loads of `i16` that lie an odd number of bytes apart, and takes one of them from the wrong byte.
; ldsmith check reports/faults/vectorizer-merges-at-odd-distance.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-b5ba3d56
; impact: medium

define amdgpu_kernel void @access_46197(i32 %arg0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v0 = sext i32 %arg0 to i64
  %p1 = getelementptr [32 x i8], ptr addrspace(1) %ptr1, i64 %v0
  %p5 = getelementptr i8, ptr addrspace(1) %p1, i64 2
  %v6 = load <3 x i16>, ptr addrspace(1) %p5, align 2
  %p7 = getelementptr i8, ptr addrspace(1) %p1, i64 5
  %v8 = load i16, ptr addrspace(1) %p7, align 1
  %p9 = getelementptr i8, ptr addrspace(1) %p1, i64 6
  %v10 = load <3 x i16>, ptr addrspace(1) %p9, align 2
  store <3 x i16> %v6, ptr addrspace(1) %ptr4, align 2
  store <3 x i16> %v10, ptr addrspace(1) %ptr3, align 1
  store i16 %v8, ptr addrspace(1) %ptr0, align 2
  ret void
}
