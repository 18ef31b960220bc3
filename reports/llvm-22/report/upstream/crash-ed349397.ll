; RUN: llc -mcpu=gfx942 -mtriple=amdgcn-amd-amdhsa -O2 -global-isel < %s | FileCheck %s
; END.

; This must compile. Once it does, let update_llc_test_checks.py write the checks.

; CHECK: .Lfunc_end0:
define amdgpu_kernel void @flow_4350(i64 %arg3, i64 %arg4, i1 %arg0, i1 %arg1) {
entry:
  br i1 %arg1, label %else1, label %then1
then1:
  br label %join1
else1:
  %v8 = icmp sle i64 %arg4, %arg3
  br label %join1
join1:
  %v13 = phi i1 [ true, %then1 ], [ %v8, %else1 ]
  br i1 %v13, label %then3, label %else3
then3:
  br i1 %arg0, label %then4, label %join4
then4:
  br label %join4
join4:
  br label %join3
else3:
  br label %join3
join3:
  ret void
}
