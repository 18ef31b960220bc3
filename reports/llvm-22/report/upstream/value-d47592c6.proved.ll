; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @floats_11747(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [8 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v9 = load <2 x float>, ptr addrspace(1) %p0, align 8
  %v13 = fneg <2 x float> %v9
  store <2 x float> %v13, ptr addrspace(1) %ptr2, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
