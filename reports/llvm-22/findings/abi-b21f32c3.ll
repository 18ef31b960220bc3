; miscompile (abi) in LLVM 22.1.8: @lds_2025.lds0 is misaligned, overlaps another global or lies outside the allocated LDS
; ldsmith check reports/llvm-22/findings/abi-b21f32c3.ll --mcpu=gfx950 --mtriple=amdgcn-- -O2
; also fails with -O0, -O1, -O3, GlobalISel; proved with gfx942, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

@lds_2025.lds0 = internal addrspace(3) global [2576 x i8] undef, align 8

define amdgpu_kernel void @lds_2025(i32 %arg0) {
  %v0 = and i32 %arg0, 63
  %p1 = getelementptr [8 x i8], ptr addrspace(3) @lds_2025.lds0, i32 %v0
  store double 1.0, ptr addrspace(3) %p1, align 8
  ret void
}
