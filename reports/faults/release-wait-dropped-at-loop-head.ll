; A release fence at a loop's head loses its wait, so a store of the round before is still pending at the barrier.
; ldsmith check reports/faults/release-wait-dropped-at-loop-head.ll --mcpu=gfx1036 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; public report: https://github.com/llvm/llvm-project/pull/220357
; id: ordering-1fad84f0
; impact: medium

define amdgpu_kernel void @sync_625(ptr addrspace(1) %ptr0, ptr addrspace(3) %ptr1, ptr addrspace(3) %ptr3, ptr addrspace(1) %ptr4) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %v0, 64
  %p3 = getelementptr i32, ptr addrspace(1) %ptr0, i32 %v1
  %p5 = getelementptr i32, ptr addrspace(3) %ptr1, i32 %v1
  %p9 = getelementptr i32, ptr addrspace(3) %ptr3, i32 %v1
  %v10 = icmp eq i32 %v0, 0
  br i1 %v10, label %block1, label %block2
block1:
  store i32 %v0, ptr addrspace(3) %p5, align 4
  fence seq_cst
  %v11 = atomicrmw xchg ptr addrspace(3) %p9, i32 1 monotonic, !amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}
  br label %block3
block2:
  %v12 = load atomic i32, ptr addrspace(3) %p9 syncscope("agent") monotonic, align 4
  fence seq_cst
  %v13 = icmp ne i32 %v12, 0
  br i1 %v13, label %block4, label %block5
block4:
  %v14 = load i32, ptr addrspace(3) %p5, align 4
  %v15 = add i32 %v0, %v14
  br label %block6
block5:
  br label %block6
block6:
  %v16 = phi i32 [ %v15, %block4 ], [ %v0, %block5 ]
  br label %block3
block3:
  %v17 = phi i32 [ %v0, %block1 ], [ %v16, %block6 ]
  br label %block7
block7:
  %v18 = phi i32 [ 0, %block3 ], [ %block7.next, %block7 ]
  %v19 = phi i32 [ %v17, %block3 ], [ %block7.sum, %block7 ]
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  store i32 %v19, ptr addrspace(1) %p3, align 4
  %block7.sum = add i32 %v19, %v18
  %block7.next = add i32 %v18, 1
  %block7.again = icmp ult i32 %block7.next, 3
  br i1 %block7.again, label %block7, label %block8
block8:
  %p20 = getelementptr i32, ptr addrspace(1) %ptr4, i32 %v0
  store i32 %v19, ptr addrspace(1) %p20, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.s.barrier()
