; unknown in LLVM 22.1.8: the vector ALU overwrites the data of a wide store that has a scalar offset (line 6665): 1 more wait states are needed, by LLVM's rules and not by the manual's
; ldsmith check cases/unknown-f4ca1bf3.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O0

define amdgpu_kernel void @buffer_4476(<4 x i32> %arg0, i32 %arg1, ptr addrspace(1) %ptr2, ptr addrspace(3) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = and i32 %arg1, 65535
  %v2 = shl i32 %v1, 4
  %v3 = load <4 x i32>, ptr addrspace(1) %ptr2, align 4
  %v4 = add i32 %v2, 4096
  call void @llvm.amdgcn.struct.buffer.store.v4i32(<4 x i32> %v3, <4 x i32> %arg0, i32 %v0, i32 %v4, i32 4096, i32 0)
  %v5 = add i32 %v2, 4112
  call void @llvm.amdgcn.struct.buffer.store.v4i32(<4 x i32> %v3, <4 x i32> %arg0, i32 %v0, i32 %v5, i32 4096, i32 0)
  %p6 = getelementptr [16 x i8], ptr addrspace(3) %ptr3, i32 %v0
  %v7 = load <4 x i32>, ptr addrspace(3) %p6, align 16
  %v8 = add i32 %v2, 4128
  call void @llvm.amdgcn.struct.buffer.store.v4i32(<4 x i32> %v7, <4 x i32> %arg0, i32 %v0, i32 %v8, i32 4096, i32 0)
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.struct.buffer.store.v4i32(<4 x i32>, <4 x i32>, i32, i32, i32, i32)
