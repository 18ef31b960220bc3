; unknown in LLVM 22.1.8: the IR allows too many results to try them all
; ldsmith check reports/llvm-22/undecided/unknown-2517c3b7.ll --mcpu=gfx1030 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @clamp_785(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) "amdgpu-flat-work-group-size"="1,64" "denormal-fp-math-f32"="preserve-sign,preserve-sign" "amdgpu-ieee"="false" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds [2 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v2 = load half, ptr addrspace(1) %p1, align 2
  %v3 = call half @llvm.maxnum.f16(half %v2, half %v2)
  %v4 = call half @llvm.minnum.f16(half %v3, half 1.0)
  %v5 = fmul half %v4, %v2
  %p6 = getelementptr inbounds [2 x i8], ptr addrspace(1) %ptr1, i32 %v0
  store half %v5, ptr addrspace(1) %p6, align 2
  ret void
}

declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
declare i32 @llvm.amdgcn.workitem.id.x()
