; crash in LLVM 22.1.8: segmentation fault in pass 'SI Fix SGPR copies'
; ldsmith check reports/llvm-22/findings/crash-1eca9431.ll --mcpu=gfx602 --mtriple=amdgcn-- -O2
; also fails with -O0, -O1, -O3, gfx600, gfx700, gfx803; proved with GlobalISel, gfx1201

define amdgpu_kernel void @access_1490(ptr addrspace(1) %ptr2, ptr addrspace(6) %ptr3) {
  %v5 = load <2 x i8>, ptr addrspace(6) %ptr3, align 2
  %v8 = sext <2 x i8> %v5 to <2 x i32>
  store <2 x i32> %v8, ptr addrspace(1) %ptr2, align 4
  ret void
}
