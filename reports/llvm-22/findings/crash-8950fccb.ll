; crash in LLVM 22.1.8: Broken function found: Invalid bitcast: %arg1.load.bc = bitcast <8 x i26> %2 to <7 x i32>
; ldsmith check reports/llvm-22/findings/crash-8950fccb.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O1
; also fails with GlobalISel, gfx600, gfx700, gfx803, gfx900, gfx942, gfx1030, gfx1100, gfx1201; proved with -O0, -O2, -O3

define amdgpu_kernel void @branch_602(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr7, i1 %arg0, <8 x i26> %arg1) {
head:
  br i1 %arg0, label %then, label %else
then:
  store <8 x i26> %arg1, ptr addrspace(1) %ptr7, align 1
  %v11 = load <8 x i26>, ptr addrspace(1) %ptr4, align 16
  br label %join
else:
  %v12 = xor <8 x i26> %arg1, %arg1
  br label %join
join:
  %v13 = phi <8 x i26> [ %v11, %then ], [ %v12, %else ]
  store <8 x i26> %v13, ptr addrspace(1) %ptr2, align 4
  ret void
}
