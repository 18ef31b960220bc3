; Straight-line strength reduction takes `sext(i + 64)` for `sext(i) + 64`, although the sum may wrap.
; ldsmith check reports/faults/slsr-index-wraps.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/204278
; id: value-2e4e85fb
; impact: medium

define amdgpu_kernel void @indices_3810(ptr %ptr2, i32 %arg3, i32 %arg4, i8 %arg0, i8 %arg1) {
  %v3 = lshr i32 %arg3, 1
  %v4 = trunc i32 %v3 to i16
  %p5 = getelementptr <256 x i8>, ptr %ptr2, i32 %arg4
  %v6 = sext i16 %v4 to i64
  %p7 = getelementptr i8, ptr %p5, i64 %v6
  store i8 %arg1, ptr %p7, align 1
  %v9 = add i16 %v4, 64
  %v10 = sext i16 %v9 to i64
  %p11 = getelementptr i8, ptr %p5, i64 %v10
  %p14 = getelementptr i8, ptr %p11, i64 -2097153
  store i8 %arg0, ptr %p14, align 1
  ret void
}
