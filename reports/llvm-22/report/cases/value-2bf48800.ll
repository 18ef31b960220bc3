; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-2bf48800.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, GlobalISel, gfx600; proved with gfx942, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803

define amdgpu_kernel void @clamp_379(ptr addrspace(1) %ptr0, i32 %arg1, ptr addrspace(1) %ptr2, i32 %arg3, ptr addrspace(1) %ptr4, half %arg5, ptr addrspace(1) %ptr6, <2 x half> %arg0) "amdgpu-flat-work-group-size"="1,64" "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = sext i32 %v0 to i64
  %p2 = getelementptr [4 x i8], ptr addrspace(1) %ptr0, i64 %v1
  %p3 = getelementptr i8, ptr addrspace(1) %p2, i64 4
  %v4 = load <2 x half>, ptr addrspace(1) %p3, align 4
  %p5 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i32 %arg1
  %v6 = load <2 x half>, ptr addrspace(1) %p5, align 4
  %v14 = call <2 x half> @llvm.fma.v2f16(<2 x half> %v6, <2 x half> %v4, <2 x half> %arg0)
  %v15 = fneg <2 x half> %v14
  %v16 = fcmp ugt <2 x half> %v15, <half 0.0, half 0.0>
  %v17 = select <2 x i1> %v16, <2 x half> %v15, <2 x half> <half 0.0, half 0.0>
  %v18 = fcmp ult <2 x half> %v17, <half 1.0, half 1.0>
  %v19 = select <2 x i1> %v18, <2 x half> %v17, <2 x half> <half 1.0, half 1.0>
  %v20 = insertelement <2 x half> %v19, half %arg5, i32 0
  store <2 x half> %v20, ptr addrspace(1) %ptr6, align 4
  ret void
}

declare <2 x half> @llvm.fma.v2f16(<2 x half>, <2 x half>, <2 x half>)
declare i32 @llvm.amdgcn.workitem.id.x()
