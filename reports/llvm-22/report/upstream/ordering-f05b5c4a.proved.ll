; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @sync_19671(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %v0, 64
  %p6 = getelementptr i32, ptr addrspace(1) %ptr2, i32 %v0
  %p7 = getelementptr i32, ptr addrspace(1) %ptr2, i32 %v1
  fence acq_rel
  %v10 = load atomic i32, ptr addrspace(1) %p7 acquire, align 4
  %v11 = add i32 %v0, %v10
  fence seq_cst
  %v14 = cmpxchg ptr addrspace(1) %p6, i32 0, i32 %v11 acquire acquire
  %p16 = getelementptr i32, ptr addrspace(1) %ptr4, i32 %v0
  store i32 %v11, ptr addrspace(1) %p16, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
