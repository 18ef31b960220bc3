; unknown in LLVM 22.1.8: the answer depends on whether v_med3 orders -0 and +0, as LLVM does and AMD's pseudocode does not
; ldsmith check reports/llvm-22/undecided/unknown-d6c2f26f.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O3 --opt

@clamp_11652.lds0 = internal addrspace(3) global [128 x i8] undef, align 16

define amdgpu_kernel void @clamp_11652(i32 %arg0, ptr addrspace(3) noalias %ptr1, ptr addrspace(1) %ptr2) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = sub i32 0, %v0
  %p2 = getelementptr [4 x i8], ptr addrspace(3) %ptr1, i32 %arg0
  %v3 = load volatile <2 x half>, ptr addrspace(3) %p2, align 4
  %p4 = getelementptr inbounds [4 x i8], ptr addrspace(1) %ptr2, i32 %v0
  %v5 = load <2 x half>, ptr addrspace(1) %p4, align 4
  %v6 = call <2 x half> @llvm.fabs.v2f16(<2 x half> %v5)
  %v7 = call <2 x half> @llvm.minnum.v2f16(<2 x half> %v3, <2 x half> %v6)
  %v8 = extractelement <2 x half> %v7, i32 1
  %v9 = call half @llvm.amdgcn.fmed3.f16(half -1.0, half 0.0, half %v8)
  %p10 = getelementptr inbounds [2 x i8], ptr addrspace(3) @clamp_11652.lds0, i32 %v0
  store half %v9, ptr addrspace(3) %p10, align 2
  ret void
}

declare <2 x half> @llvm.fabs.v2f16(<2 x half>)
declare <2 x half> @llvm.minnum.v2f16(<2 x half>, <2 x half>)
declare half @llvm.amdgcn.fmed3.f16(half, half, half)
declare i32 @llvm.amdgcn.workitem.id.x()
