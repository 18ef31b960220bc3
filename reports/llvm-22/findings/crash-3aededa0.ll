; crash in LLVM 22.1.8: cannot select: %60:sreg_32(s32) = G_MERGE_VALUES %58:sgpr(s16), %71:sgpr(s16)
; ldsmith check reports/llvm-22/findings/crash-3aededa0.ll --mcpu=gfx1103 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel

define amdgpu_kernel void @lds_2958(ptr addrspace(1) align 2 %ptr2, i8 %arg2, <2 x i8> %arg0) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p12 = getelementptr [2 x i8], ptr addrspace(1) %ptr2, i32 %v0
  store <2 x i8> %arg0, ptr addrspace(1) %p12, align 2
  %p13 = getelementptr i8, ptr addrspace(1) %p12, i64 2
  store i8 %arg2, ptr addrspace(1) %p13, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
