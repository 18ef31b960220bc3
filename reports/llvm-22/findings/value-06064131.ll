; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-06064131.ll --mcpu=gfx602 --mtriple=amdgcn-- -O3
; also fails with -O0, -O1, -O2, gfx600, gfx700; proved with GlobalISel, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @clamp_8757(ptr addrspace(1) %ptr2, <2 x i1> %arg0, <2 x half> %arg1, <2 x half> %arg2) {
  %v10 = select <2 x i1> %arg0, <2 x half> %arg1, <2 x half> %arg2
  store <2 x half> %v10, ptr addrspace(1) %ptr2, align 4
  ret void
}
