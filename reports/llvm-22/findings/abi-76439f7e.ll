; miscompile (abi) in LLVM 22.1.8: @lds_13834.lds0 is misaligned, overlaps another global or lies outside the allocated LDS
; ldsmith check reports/llvm-22/findings/abi-76439f7e.ll --mcpu=gfx950 --mtriple=amdgcn-- -O1
; also fails with -O0, -O2, -O3, GlobalISel; proved with gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

@lds_13834.lds0 = internal addrspace(3) global [65040 x i8] undef, align 16

define amdgpu_kernel void @lds_13834(i32 %arg0, i32 %arg1) {
  %p1 = getelementptr [4 x i8], ptr addrspace(3) @lds_13834.lds0, i32 %arg0
  %p5 = getelementptr i8, ptr addrspace(3) %p1, i32 65528
  store i32 %arg1, ptr addrspace(3) %p5, align 4
  ret void
}
