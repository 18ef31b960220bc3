; Logic on two 16-bit elements, here from `copysign`, becomes `v_bitop3_b16`, which loses the upper one.
; ldsmith check reports/faults/gisel-bitop3-b16-for-two-halves.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; public report: https://github.com/llvm/llvm-project/pull/217048
; id: value-eed0124f
; impact: low

define amdgpu_kernel void @floats_2731(ptr addrspace(1) %ptr0, <2 x half> %arg2, ptr addrspace(1) %ptr2) "amdgpu-flat-work-group-size"="1,64" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p1 = getelementptr <64 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %v3 = load <2 x half>, ptr addrspace(1) %p1, align 16
  %v7 = call <2 x half> @llvm.copysign.v2f16(<2 x half> %v3, <2 x half> %arg2)
  %v8 = call <2 x half> @llvm.copysign.v2f16(<2 x half> %v7, <2 x half> %arg2)
  store <2 x half> %v8, ptr addrspace(1) %ptr2, align 16
  ret void
}

declare <2 x half> @llvm.copysign.v2f16(<2 x half>, <2 x half>)
declare i32 @llvm.amdgcn.workitem.id.y()
