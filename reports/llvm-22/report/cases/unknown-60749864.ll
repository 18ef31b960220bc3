; unknown in LLVM 22.1.8: the answer depends on how one lane's atomic update stands for those of the wave
; ldsmith check cases/unknown-60749864.ll --mcpu=gfx1030 --mtriple=amdgcn-- -O2

define amdgpu_kernel void @lanes_17270(i32 %arg0, ptr addrspace(3) %ptr1, i32 %arg2, ptr addrspace(3) %shared3, i32 %arg4, ptr addrspace(1) %ptr5) {
  %v0 = and i32 %arg0, 1
  %p1 = getelementptr [4 x i8], ptr addrspace(3) %ptr1, i32 %v0
  %p2 = getelementptr i8, ptr addrspace(3) %p1, i32 8188
  %v3 = load i32, ptr addrspace(3) %p2, align 4
  %v4 = or i32 %v3, %v3
  %v5 = xor i32 %arg2, 16
  %v6 = shl i32 %v5, 2
  %v7 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v6, i32 %v4)
  %v8 = atomicrmw sub ptr addrspace(3) %shared3, i32 %v7 syncscope("agent") monotonic
  %v9 = call i32 @llvm.amdgcn.workitem.id.x()
  %v10 = xor i32 %arg4, %v9
  %v11 = add i32 %v10, 1024
  %p12 = getelementptr [4 x i8], ptr addrspace(1) %ptr5, i32 %v11
  store i32 %v8, ptr addrspace(1) %p12, align 4
  ret void
}

declare i32 @llvm.amdgcn.ds.bpermute(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.x()
