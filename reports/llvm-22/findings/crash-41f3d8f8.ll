; crash in LLVM 22.1.8: unable to legalize instruction: %31:_(<5 x s96>) = G_IMPLICIT_DEF
; ldsmith check reports/llvm-22/findings/crash-41f3d8f8.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O1 --global-isel
; also fails with -O0, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with -O2, -O3, SelectionDAG

define amdgpu_kernel void @branch_8691(ptr addrspace(1) %ptr5, i1 %arg0, <5 x i96> %arg1, ptr addrspace(1) %ptr0) {
head:
  br i1 %arg0, label %then, label %else
then:
  %v6 = load <5 x i96>, ptr addrspace(1) %ptr5, align 4
  br label %join
else:
  %v7 = xor <5 x i96> %arg1, %arg1
  br label %join
join:
  %v8 = phi <5 x i96> [ %v6, %then ], [ %v7, %else ]
  store <5 x i96> %v8, ptr addrspace(1) %ptr0, align 4
  ret void
}
