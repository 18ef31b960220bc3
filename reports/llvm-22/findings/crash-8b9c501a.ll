; crash in LLVM 22.1.8: unable to legalize instruction: G_STORE %10:_(<7 x s17>), %11:_(p3) :: (store (<7 x s17>) into `ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @llvm.amdgcn.kernel.access_27.lds, i32 2063)`, align 1, addrspace 3)
; ldsmith check reports/llvm-22/findings/crash-8b9c501a.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with SelectionDAG

@access_27.lds0 = internal addrspace(3) global [2078 x i8] undef, align 32

define amdgpu_kernel void @access_27(<7 x i17> %arg0) {
  %p5 = getelementptr i8, ptr addrspace(3) @access_27.lds0, i32 2063
  store <7 x i17> %arg0, ptr addrspace(3) %p5, align 1
  ret void
}
