; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @logic_362(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr <128 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %v3 = load <2 x i32>, ptr addrspace(1) %p1, align 16
  %v5 = or <2 x i32> %v3, <i32 64, i32 -1>
  store <2 x i32> %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
