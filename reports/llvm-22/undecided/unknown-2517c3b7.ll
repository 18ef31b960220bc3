; unknown in LLVM 22.1.8: the IR allows too many results to try them all
; ldsmith check reports/llvm-22/undecided/unknown-2517c3b7.ll --mcpu=gfx602 --mtriple=amdgcn-- -O2

define amdgpu_kernel void @clamp_6557(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, i32 %arg2, ptr addrspace(1) %ptr3) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = mul i32 %v0, 3
  %p2 = getelementptr inbounds [8 x i8], ptr addrspace(1) %ptr0, i32 %v1
  %v3 = load <4 x half>, ptr addrspace(1) %p2, align 8
  %v4 = fneg <4 x half> %v3
  %p5 = getelementptr [2 x i8], ptr addrspace(1) %ptr1, i32 %v0
  %p6 = getelementptr i8, ptr addrspace(1) %p5, i64 -2048
  %v7 = load half, ptr addrspace(1) %p6, align 2
  %v8 = insertelement <4 x half> %v4, half %v7, i32 3
  %v9 = call <4 x half> @llvm.minnum.v4f16(<4 x half> %v8, <4 x half> %v3)
  %v10 = call <4 x half> @llvm.maxnum.v4f16(<4 x half> %v9, <4 x half> <half 0.0, half 0.0, half 0.0, half 0.0>)
  %p11 = getelementptr [8 x i8], ptr addrspace(1) %ptr3, i32 %arg2
  %p12 = getelementptr i8, ptr addrspace(1) %p11, i64 1024
  store <4 x half> %v10, ptr addrspace(1) %p12, align 4
  ret void
}

declare <4 x half> @llvm.maxnum.v4f16(<4 x half>, <4 x half>)
declare <4 x half> @llvm.minnum.v4f16(<4 x half>, <4 x half>)
declare i32 @llvm.amdgcn.workitem.id.x()
