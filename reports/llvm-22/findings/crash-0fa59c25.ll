; crash in LLVM 22.1.8: Broken function found: Invalid bitcast: %arg2.load.bc = bitcast <5 x i6> %5 to i32
; ldsmith check reports/llvm-22/findings/crash-0fa59c25.ll --mcpu=gfx1102 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O1, -O3, SelectionDAG, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with -O0

define amdgpu_kernel void @branch_1039(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3, i1 %arg0, <2 x i6> %arg2) {
head:
  br i1 %arg0, label %then, label %join
then:
  %v16 = load <2 x i6>, ptr addrspace(1) %ptr3, align 2
  br label %join
join:
  %v17 = phi <2 x i6> [ %arg2, %head ], [ %v16, %then ]
  store <2 x i6> %v17, ptr addrspace(1) %ptr1, align 4
  ret void
}
