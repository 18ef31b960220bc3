; crash in LLVM 22.1.8: segmentation fault in pass 'Post-RA pseudo instruction expansion pass'
; ldsmith check reports/llvm-22/findings/crash-d854a445.ll --mcpu=gfx1150 --mtriple=amdgcn-- -O1 --global-isel

define amdgpu_kernel void @i1_1459(<4 x i16> %arg0, <4 x i16> %arg1, ptr addrspace(1) %ptr0) {
  %v0 = icmp ne <4 x i16> %arg0, %arg1
  store <4 x i1> %v0, ptr addrspace(1) %ptr0, align 1
  ret void
}
