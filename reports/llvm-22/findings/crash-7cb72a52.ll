; crash in LLVM 22.1.8: Broken function found: Invalid bitcast: %v3.bc = bitcast <3 x i17> %3 to <2 x i32>
; ldsmith check reports/llvm-22/findings/crash-7cb72a52.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with -O0

define amdgpu_kernel void @branch_1505(ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr7, i1 %arg0, ptr addrspace(1) %ptr8) {
head:
  %v3 = load <3 x i17>, ptr addrspace(1) %ptr8, align 1
  br i1 %arg0, label %then, label %join
then:
  %v10 = load <3 x i17>, ptr addrspace(1) %ptr7, align 8
  br label %join
join:
  %v11 = phi <3 x i17> [ %v3, %head ], [ %v10, %then ]
  store <3 x i17> %v11, ptr addrspace(1) %ptr6, align 8
  ret void
}
