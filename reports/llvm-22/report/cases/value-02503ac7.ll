; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-02503ac7.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'si-fold-operands' on
; also fails with -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with -O0, GlobalISel

define amdgpu_kernel void @flow_14660(i64 %arg4, ptr addrspace(1) %ptr3, i64 %arg0) {
entry:
  %v6 = icmp ugt i64 %arg4, 7443902194914078063
  %v7 = sext i1 %v6 to i64
  %v8 = sub i64 %v7, 7
  %v18 = or i64 %arg0, %v8
  store i64 %v18, ptr addrspace(1) %ptr3, align 4
  ret void
}
