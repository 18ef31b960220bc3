; crash in LLVM 22.1.8: cannot select: %25:sreg_64_xexec(s1) = G_PHI %41:vcc(s1), %bb.1, %24:vcc(s1), %bb.2
; ldsmith check cases/crash-ed349397.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with SelectionDAG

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
