; crash in LLVM 22.1.8: cannot select: %19:sreg_64_xexec(s1) = G_PHI %18:vcc(s1), %bb.1, %35:vcc(s1), %bb.2
; ldsmith check cases/crash-ed349397.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with SelectionDAG

define amdgpu_kernel void @flow_3332(i64 %arg3, i1 %arg6, ptr addrspace(1) %ptr0) {
entry:
  %v18 = icmp sle i64 %arg3, 0
  br i1 %arg6, label %then3, label %join3
then3:
  br label %join3
join3:
  %v24 = phi i1 [ %v18, %entry ], [ %arg6, %then3 ]
  store i1 %v24, ptr addrspace(1) %ptr0, align 4
  ret void
}
