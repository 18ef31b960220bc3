; crash in LLVM 22.1.8: cannot select: %69:sreg_32(s32) = G_MERGE_VALUES %37:sreg_32(s16), %38:sreg_32(s16)
; ldsmith check reports/llvm-22/findings/crash-425f20b9.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3; proved with SelectionDAG, gfx942, gfx950, gfx90a, gfx1201, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @graph_2469(<2 x i16> %arg3, <2 x i16> %arg4, ptr addrspace(1) %ptr2, i8 %arg0) {
entry:
  %v3 = bitcast <2 x i16> %arg4 to <4 x i8>
  %v6 = insertelement <4 x i8> %v3, i8 %arg0, i32 1
  %v7 = bitcast <4 x i8> %v6 to <2 x i16>
  %v10 = icmp uge <2 x i16> %arg4, %arg3
  %v11 = select <2 x i1> %v10, <2 x i16> %arg4, <2 x i16> %v7
  store <2 x i16> %v11, ptr addrspace(1) %ptr2, align 16
  ret void
}
