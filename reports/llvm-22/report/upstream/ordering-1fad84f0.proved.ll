; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @sync_6154(ptr addrspace(3) %ptr5, i32 %arg1) {
entry:
  br label %block1
block1:
  %v10 = phi i32 [ 0, %entry ], [ %block1.next, %block1 ]
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  store i32 %arg1, ptr addrspace(3) %ptr5, align 4
  %block1.next = add i32 %v10, 1
  %block1.again = icmp ult i32 %block1.next, 2
  br i1 %block1.again, label %block1, label %block2
block2:
  ret void
}

declare void @llvm.amdgcn.s.barrier()
