; crash in LLVM 22.1.8: segmentation fault in pass 'Post-RA pseudo instruction expansion pass'
; ldsmith check reports/llvm-22/findings/crash-d854a445.ll --mcpu=gfx1152 --mtriple=amdgcn-- -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx1100; proved with SelectionDAG, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1201

define amdgpu_kernel void @halves_1385(<2 x i16> %arg0, ptr addrspace(1) %ptr1) {
  %v0 = sext <2 x i16> %arg0 to <2 x i32>
  store <2 x i32> %v0, ptr addrspace(1) %ptr1, align 8
  ret void
}
