; miscompile (stray-access) in LLVM 22.1.8: it reads bytes that need not be readable
; ldsmith check cases/value-f060e98c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'separate-const-offset-from-gep' on
; also fails with -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx600; proved with -O0, -O1, gfx803, gfx700

define amdgpu_kernel void @indices_8992(ptr addrspace(1) %ptr2, i32 %arg3, ptr addrspace(1) %ptr4) {
  %v3 = trunc i32 %arg3 to i16
  %v4 = add i16 %v3, 1
  %v5 = sext i16 %v4 to i64
  %p6 = getelementptr inbounds i64, ptr addrspace(1) %ptr2, i64 %v5
  %v7 = load i64, ptr addrspace(1) %p6, align 8
  store i64 %v7, ptr addrspace(1) %ptr4, align 16
  ret void
}
