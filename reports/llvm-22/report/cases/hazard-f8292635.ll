; miscompile (hazard) in LLVM 22.1.8: a scalar load may have spoilt VCCZ since VCC was written
; ldsmith check cases/hazard-f8292635.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --opt
; wrong from the pass 'postmisched' on
; also fails with -O1, -O3, gfx600; proved with -O0, GlobalISel, gfx942, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803

@branch_12214.lds0 = internal addrspace(3) global [4 x i8] undef, align 4

define amdgpu_kernel void @branch_12214(ptr addrspace(4) %ptr2, i32 %arg4, ptr addrspace(1) align 64 %ptr5, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr6) {
head:
  %v2 = load <5 x i96>, ptr addrspace(1) %ptr6, align 16
  %v3 = load i32, ptr addrspace(3) @branch_12214.lds0, align 4
  %v4 = trunc i32 %v3 to i1
  br i1 %v4, label %then, label %else
then:
  store <5 x i96> %v2, ptr addrspace(1) %ptr4, align 4
  %p6 = getelementptr i8, ptr addrspace(4) %ptr2, i64 -1024
  %v7 = load <5 x i96>, ptr addrspace(4) %p6, align 64
  br label %join
else:
  %v9 = and <5 x i96> %v2, %v2
  br label %join
join:
  %v10 = phi <5 x i96> [ %v7, %then ], [ %v9, %else ]
  %p11 = getelementptr [64 x i8], ptr addrspace(1) %ptr5, i32 %arg4
  %p12 = getelementptr i8, ptr addrspace(1) %p11, i64 2
  store <5 x i96> %v10, ptr addrspace(1) %p12, align 2
  ret void
}
