; crash in LLVM 22.1.8: Broken function found: Invalid bitcast: %arg0.load.bc = bitcast <2 x i26> %0 to <2 x i32>
; ldsmith check reports/llvm-22/findings/crash-8950fccb.ll --mcpu=gfx900 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O1, -O3, GlobalISel, gfx600, gfx700, gfx803, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with -O0

define amdgpu_kernel void @branch_3805(<2 x i26> %arg0, i1 %arg1, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) {
head:
  br i1 %arg1, label %then, label %join
then:
  store <2 x i26> %arg0, ptr addrspace(1) %ptr1, align 1
  br label %join
join:
  %v4 = phi <2 x i26> [ %arg0, %head ], [ <i26 64, i26 64>, %then ]
  store <2 x i26> %v4, ptr addrspace(1) %ptr0, align 8
  ret void
}
