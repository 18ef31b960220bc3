; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-223ffafd.ll --mcpu=gfx803 --mtriple=amdgcn-- -O2 --global-isel
; wrong from the pass 'amdgpu-annotate-uniform' on
; also fails with -O0, -O1, -O3, gfx600, gfx700, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with SelectionDAG

define amdgpu_kernel void @branch_2691(<1 x i16> %arg0, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr1, i32 %v0
  %v4 = load i32, ptr addrspace(1) %p0, align 4
  %v5 = trunc i32 %v4 to i1
  br i1 %v5, label %then, label %join
then:
  br label %join
join:
  %v6 = phi <1 x i16> [ %arg0, %head ], [ <i16 2047>, %then ]
  store <1 x i16> %v6, ptr addrspace(1) %ptr0, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
