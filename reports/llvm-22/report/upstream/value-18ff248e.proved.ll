; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @real_9145(ptr addrspace(1) %x, ptr addrspace(1) %ptr3) {
entry:
  %_0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %_1 = call i32 @llvm.amdgcn.workitem.id.x()
  %_2 = shl i32 %_0, 10
  %_3 = lshr i32 %_1, 2
  %mul3 = add i32 %_2, %_3
  %idxprom = sext i32 %mul3 to i64
  %m0.v0 = shl i64 %idxprom, 8
  %m0.v1 = ashr i64 %m0.v0, 32
  %m0.v2 = trunc i64 %m0.v1 to i8
  %m0.v3 = ashr i8 %m0.v2, 7
  %m0.v4 = sext i8 %m0.v3 to i64
  %arrayidx = getelementptr i32, ptr addrspace(1) %x, i64 %m0.v4
  %_4 = load <4 x i32>, ptr addrspace(1) %arrayidx, align 4
  store <4 x i32> %_4, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workgroup.id.x()
declare i32 @llvm.amdgcn.workitem.id.x()
