; rejected in LLVM 22.1.8: illegal VGPR to SGPR copy
; ldsmith check reports/llvm-22/undecided/rejected-c1cc43ab.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O1

define amdgpu_kernel void @buffer_14167(<4 x i32> %arg0, ptr addrspace(6) %ptr1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = and i32 %v0, 65535
  %v2 = shl i32 %v1, 4
  %p3 = getelementptr [2 x i8], ptr addrspace(6) %ptr1, i32 %v0
  %p4 = getelementptr i8, ptr addrspace(6) %p3, i32 -1026
  %v5 = load i16, ptr addrspace(6) %p4, align 2
  %v6 = add i32 %v2, 14
  call void @llvm.amdgcn.raw.buffer.store.i16(i16 %v5, <4 x i32> %arg0, i32 %v6, i32 0, i32 0)
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.raw.buffer.store.i16(i16, <4 x i32>, i32, i32, i32)
