; Two 16-bit moves are merged into a `v_perm_b32` that reads an SGPR after the instruction that kills it.
; ldsmith check reports/faults/true16-merged-moves-read-killed-sgpr.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2 -verify-machineinstrs --llc=target/llvm-24/iree-lld
; no public report found
; id: crash-f593744f
; impact: high

define amdgpu_kernel void @graph_26528(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, i1 %arg0, i16 %arg1) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p1 = getelementptr <32 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr <32 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = load i16, ptr addrspace(1) %p1, align 16
  %v9 = zext i1 %arg0 to i16
  %v10 = sub i16 %arg1, %v9
  store i16 %v10, ptr addrspace(1) %ptr2, align 2
  %p16 = getelementptr i8, ptr addrspace(1) %p2, i64 4
  store i16 %v3, ptr addrspace(1) %p16, align 4
  %p17 = getelementptr i8, ptr addrspace(1) %p2, i64 6
  store i16 %arg1, ptr addrspace(1) %p17, align 2
  %p18 = getelementptr i8, ptr addrspace(1) %p2, i64 8
  store i16 %v3, ptr addrspace(1) %p18, align 8
  %v19 = zext i1 %arg0 to i16
  %p20 = getelementptr i8, ptr addrspace(1) %p2, i64 10
  store i16 %v19, ptr addrspace(1) %p20, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
