; RUN: ldsmith check %s --mcpu=gfx950 --mtriple=amdgcn-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

@lds_2025.lds0 = internal addrspace(3) global [2576 x i8] undef, align 8

define amdgpu_kernel void @lds_2025(i32 %arg0) {
  %v0 = and i32 %arg0, 63
  %p1 = getelementptr [8 x i8], ptr addrspace(3) @lds_2025.lds0, i32 %v0
  store double 1.0, ptr addrspace(3) %p1, align 8
  ret void
}
