; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-7e6910c6.ll --mcpu=gfx1103 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; wrong from the pass 'amdgpu-annotate-uniform' on
; also fails with -O0, -O1, -O3, gfx1100; proved with SelectionDAG, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1201

define amdgpu_kernel void @bytes_7924(ptr addrspace(1) %ptr3, <2 x i16> %arg0, <2 x i16> %arg1) {
  %v2 = sub <2 x i16> %arg1, %arg0
  %v8 = sext <2 x i16> %v2 to <2 x i64>
  store <2 x i64> %v8, ptr addrspace(1) %ptr3, align 16
  ret void
}
