; crash in LLVM 22.1.8: Broken function found: Invalid bitcast: %v7.bc = bitcast <5 x i6> %4 to i32
; ldsmith check reports/llvm-22/findings/crash-0fa59c25.ll --mcpu=gfx1035 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O1, -O3, SelectionDAG, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with -O0

define amdgpu_kernel void @branch_4640(i1 %arg2, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, <3 x i6> %arg1) {
head:
  br i1 %arg2, label %then, label %else
then:
  %v7 = load <3 x i6>, ptr addrspace(1) %ptr2, align 4
  br label %join
else:
  %v12 = xor <3 x i6> %arg1, %arg1
  br label %join
join:
  %v13 = phi <3 x i6> [ %v7, %then ], [ %v12, %else ]
  store <3 x i6> %v13, ptr addrspace(1) %ptr0, align 4
  ret void
}
