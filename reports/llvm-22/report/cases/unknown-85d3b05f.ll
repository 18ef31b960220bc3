; unknown in LLVM 22.1.8: a loop may run more than 32 times; no fault was found in shorter runs, and those of up to 4 rounds have none
; ldsmith check cases/unknown-85d3b05f.ll --mcpu=gfx1153 --mtriple=amdgcn-amd-amdhsa -O0

@buffer_7545.lds0 = internal addrspace(3) global [24 x i8] undef, align 16

define amdgpu_kernel void @buffer_7545(<4 x i32> %arg0, ptr addrspace(1) %ptr1, ptr %ptr2, ptr addrspace(1) align 4 %ptr3) {
  %v0 = call <2 x i32> @llvm.amdgcn.raw.buffer.load.v2i32(<4 x i32> %arg0, i32 8388608, i32 0, i32 0)
  %v1 = call <2 x i32> @llvm.amdgcn.raw.buffer.load.v2i32(<4 x i32> %arg0, i32 8388616, i32 0, i32 0)
  %v2 = call <2 x i32> @llvm.amdgcn.raw.buffer.load.v2i32(<4 x i32> %arg0, i32 8388624, i32 0, i32 0)
  %v3 = load <2 x i32>, ptr addrspace(1) %ptr1, align 1
  %v4 = or <2 x i32> %v0, %v3
  %p5 = getelementptr inbounds i8, ptr addrspace(3) @buffer_7545.lds0, i32 16
  store <2 x i32> %v4, ptr addrspace(3) %p5, align 16
  %v6 = call i32 @llvm.amdgcn.workitem.id.x()
  %v7 = and i32 %v6, 1
  %v8 = insertelement <2 x i32> %v1, i32 299730836, i32 %v7
  store <2 x i32> %v8, ptr %ptr2, align 16
  %v9 = lshr <2 x i32> %v2, <i32 18, i32 18>
  store <2 x i32> %v9, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare <2 x i32> @llvm.amdgcn.raw.buffer.load.v2i32(<4 x i32>, i32, i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
