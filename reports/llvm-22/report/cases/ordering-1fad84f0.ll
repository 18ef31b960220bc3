; miscompile (ordering) in LLVM 22.1.8: a release does not wait: the LDS store on line 26 is still pending when a barrier tells others that it is done, at work-group scope; lgkmcnt(0) is missing
; ldsmith check cases/ordering-1fad84f0.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030; proved with -O0, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @sync_144(ptr addrspace(3) %ptr0, ptr addrspace(3) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(3) %ptr3, ptr addrspace(1) %ptr4) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %v0, 64
  %p2 = getelementptr i32, ptr addrspace(3) %ptr0, i32 %v0
  %p3 = getelementptr i32, ptr addrspace(3) %ptr0, i32 %v1
  %p4 = getelementptr i32, ptr addrspace(3) %ptr1, i32 %v0
  br label %block1
block1:
  %v6 = phi i32 [ 0, %entry ], [ %block1.next, %block1 ]
  %v7 = phi i32 [ %v0, %entry ], [ %block1.sum, %block1 ]
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  fence seq_cst
  %v8 = load i32, ptr addrspace(3) %p4, align 4
  %v9 = add i32 %v7, %v8
  store i32 %v9, ptr addrspace(3) %p4, align 4
  %block1.sum = add i32 %v9, %v6
  %block1.next = add i32 %v6, 1
  %block1.again = icmp ult i32 %block1.next, 3
  br i1 %block1.again, label %block1, label %block2
block2:
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  store i32 %v9, ptr addrspace(3) %p2, align 4
  %v10 = load i32, ptr addrspace(3) %p2, align 4
  %v11 = add i32 %v9, %v10
  %v12 = cmpxchg ptr addrspace(3) %ptr3, i32 0, i32 %v11 release acquire
  %v13 = extractvalue { i32, i1 } %v12, 0
  %v14 = add i32 %v11, %v13
  %v15 = atomicrmw xchg ptr addrspace(1) %ptr2, i32 %v14 acq_rel, !amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}
  %v16 = add i32 %v14, %v15
  %v17 = icmp ne i32 %v15, 0
  br i1 %v17, label %block3, label %block4
block3:
  fence seq_cst
  fence seq_cst
  %v18 = load atomic i32, ptr addrspace(3) %ptr3 acquire, align 4
  %v19 = add i32 %v16, %v18
  %v20 = load i32, ptr addrspace(3) %p3, align 4
  %v21 = add i32 %v19, %v20
  br label %block5
block4:
  store i32 %v16, ptr addrspace(3) %p4, align 4
  br label %block5
block5:
  %v22 = phi i32 [ %v21, %block3 ], [ %v16, %block4 ]
  %p23 = getelementptr i32, ptr addrspace(1) %ptr4, i32 %v0
  store i32 %v22, ptr addrspace(1) %p23, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.s.barrier()
