; unknown in LLVM 22.1.8: the IR allows too many results to try them all
; ldsmith check reports/llvm-22/undecided/unknown-2517c3b7.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O1

define amdgpu_kernel void @clamp_14725(ptr addrspace(1) %ptr0, ptr addrspace(4) align 4 %ptr1, half %arg2, ptr addrspace(1) %ptr3, ptr addrspace(1) noalias align 2 %ptr4) "denormal-fp-math-f32"="preserve-sign,preserve-sign" "amdgpu-ieee"="false" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = getelementptr inbounds [2 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 1
  %v3 = load half, ptr addrspace(1) %p2, align 1
  %v4 = call half @llvm.fabs.f16(half %v3)
  %v5 = call half @llvm.minnum.f16(half %v3, half %v4)
  %p6 = getelementptr inbounds [2 x i8], ptr addrspace(4) %ptr1, i32 %v0
  %p7 = getelementptr inbounds i8, ptr addrspace(4) %p6, i64 2
  %v8 = load half, ptr addrspace(4) %p7, align 2
  %v9 = call half @llvm.maxnum.f16(half %v5, half %v8)
  %p10 = load ptr, ptr addrspace(1) %ptr3, align 8
  %p11 = getelementptr inbounds [2 x i8], ptr %p10, i32 %v0
  %p12 = getelementptr inbounds i8, ptr %p11, i64 2
  %v13 = load half, ptr %p12, align 2
  %v14 = call half @llvm.maxnum.f16(half %v9, half %arg2)
  %v15 = call half @llvm.minnum.f16(half %v14, half %v13)
  %p16 = getelementptr inbounds [2 x i8], ptr addrspace(1) %ptr4, i32 %v0
  %p17 = getelementptr inbounds i8, ptr addrspace(1) %p16, i64 6
  store half %v15, ptr addrspace(1) %p17, align 2
  ret void
}

declare half @llvm.fabs.f16(half)
declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
declare i32 @llvm.amdgcn.workitem.id.z()
