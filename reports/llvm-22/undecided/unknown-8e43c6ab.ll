; unknown in LLVM 22.1.8: the solver ran out of time
; ldsmith check reports/llvm-22/undecided/unknown-8e43c6ab.ll --mcpu=gfx702 --mtriple=amdgcn-amd-amdhsa -O3

define amdgpu_kernel void @clamp_3590(ptr addrspace(1) align 2 %ptr0, ptr addrspace(1) noalias %ptr1, ptr addrspace(1) %ptr2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = mul i32 %v0, 3
  %p2 = getelementptr inbounds [2 x i8], ptr addrspace(1) %ptr0, i32 %v1
  %v3 = load half, ptr addrspace(1) %p2, align 2
  %v4 = call half @llvm.fabs.f16(half %v3)
  %v5 = fneg half %v4
  %v6 = load half, ptr addrspace(1) %ptr1, align 2
  %v7 = call half @llvm.fma.f16(half %v6, half -0.5, half %v5)
  %v8 = call half @llvm.maxnum.f16(half %v7, half 0.0)
  %v9 = call half @llvm.minnum.f16(half %v8, half 1.0)
  %v10 = sext i32 %v0 to i64
  %p11 = getelementptr [2 x i8], ptr addrspace(1) %ptr2, i64 %v10
  store half %v9, ptr addrspace(1) %p11, align 2
  ret void
}

declare half @llvm.fabs.f16(half)
declare half @llvm.fma.f16(half, half, half)
declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
declare i32 @llvm.amdgcn.workitem.id.x()
