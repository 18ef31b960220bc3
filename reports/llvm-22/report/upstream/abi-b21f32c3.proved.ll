; RUN: ldsmith check %s --mcpu=gfx950 --mtriple=amdgcn-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

@buffer_1897.lds0 = internal addrspace(3) global [3072 x i8] undef, align 2

define amdgpu_kernel void @buffer_1897(<4 x i32> %arg0, i32 %arg1) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = and i32 %arg1, 65535
  %v1 = shl i32 %v0, 4
  %v2 = call i32 @llvm.amdgcn.workitem.id.y()
  %p3 = getelementptr [4 x i8], ptr addrspace(3) @buffer_1897.lds0, i32 %v2
  %p4 = getelementptr i8, ptr addrspace(3) %p3, i32 2048
  %v5 = load float, ptr addrspace(3) %p4, align 2
  %v6 = add i32 %v1, 16
  call void @llvm.amdgcn.raw.buffer.store.f32(float %v5, <4 x i32> %arg0, i32 %v6, i32 0, i32 0)
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
declare void @llvm.amdgcn.raw.buffer.store.f32(float, <4 x i32>, i32, i32, i32)
