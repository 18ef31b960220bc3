; An access through a flat pointer cast from an LDS kernel argument moves ahead of an LDS store that may alias it.
; ldsmith check reports/faults/flat-cast-of-lds-argument-noalias.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O1
; no public report found
; id: value-317cfebb
; impact: medium

define amdgpu_kernel void @buffer_358(<4 x i32> %arg0, ptr addrspace(3) %ptr4, ptr addrspace(3) %ptr2, float %arg1) {
  %v0 = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %arg0, i32 12, i32 0, i32 0)
  store float %v0, ptr addrspace(3) %ptr2, align 4
  %p9 = addrspacecast ptr addrspace(3) %ptr4 to ptr
  %p10 = getelementptr i8, ptr %p9, i64 12
  store float %arg1, ptr %p10, align 4
  ret void
}

declare float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32>, i32, i32, i32)
