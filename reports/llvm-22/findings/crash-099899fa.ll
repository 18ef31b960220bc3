; crash in LLVM 22.1.8: segmentation fault in pass 'Branch relaxation pass'
; ldsmith check reports/llvm-22/findings/crash-099899fa.ll --mcpu=gfx705 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100; proved with -O0, -O1, SelectionDAG, gfx1201

define amdgpu_kernel void @private_2308(<4 x i32> %arg0, i32 %arg1, ptr addrspace(1) %ptr0) {
  %own0 = alloca [4 x i32], align 16, addrspace(5)
  store <4 x i32> %arg0, ptr addrspace(5) %own0, align 16
  %v1 = and i32 %arg1, 3
  %p2 = getelementptr i32, ptr addrspace(5) %own0, i32 %v1
  %v3 = load i32, ptr addrspace(5) %p2, align 4
  store i32 %v3, ptr addrspace(1) %ptr0, align 4
  ret void
}
