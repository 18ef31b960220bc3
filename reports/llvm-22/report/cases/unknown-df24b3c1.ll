; unknown in LLVM 22.1.8: the answer depends on an access that may cross an atomic access or a barrier; induction stopped here: it leaves a wrong value in memory
; ldsmith check cases/unknown-df24b3c1.ll --mcpu=gfx1151 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @sync_3512(ptr addrspace(3) %ptr0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(3) %ptr3, ptr addrspace(1) %ptr4) "amdgpu-flat-work-group-size"="1,256" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %v0, 64
  %p2 = getelementptr i32, ptr addrspace(3) %ptr0, i32 %v0
  %p3 = getelementptr i32, ptr addrspace(3) %ptr0, i32 %v1
  %p4 = getelementptr i32, ptr addrspace(1) %ptr1, i32 %v0
  %p5 = getelementptr i32, ptr addrspace(1) %ptr1, i32 %v1
  %p6 = getelementptr i32, ptr addrspace(3) %ptr3, i32 %v0
  %p7 = getelementptr i32, ptr addrspace(3) %ptr3, i32 %v1
  store atomic i32 %v0, ptr addrspace(3) %p6 syncscope("workgroup") release, align 4
  %v8 = icmp ne i32 %v0, 0
  br i1 %v8, label %block1, label %block2
block1:
  %v9 = atomicrmw sub ptr addrspace(3) %p6, i32 5 syncscope("workgroup") monotonic, !amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}
  %v10 = add i32 %v0, %v9
  store i32 %v10, ptr addrspace(3) %p3, align 4
  store atomic i32 %v10, ptr addrspace(3) %p7 syncscope("workgroup") release, align 4
  br label %block3
block2:
  br label %block3
block3:
  %v11 = phi i32 [ %v10, %block1 ], [ %v0, %block2 ]
  %v12 = load atomic i32, ptr addrspace(3) %p7 syncscope("workgroup") monotonic, align 4
  %v13 = add i32 %v11, %v12
  %v14 = icmp ne i32 %v12, 0
  br i1 %v14, label %block4, label %block5
block4:
  %v15 = load i32, ptr addrspace(1) %p4, align 4
  %v16 = add i32 %v13, %v15
  store i32 %v16, ptr addrspace(1) %p5, align 4
  %v17 = load i32, ptr addrspace(1) %p4, align 4
  %v18 = add i32 %v16, %v17
  %v19 = load i32, ptr addrspace(1) %p5, align 4
  %v20 = add i32 %v18, %v19
  br label %block6
block5:
  %v21 = load atomic i32, ptr addrspace(1) %ptr2 syncscope("workgroup") seq_cst, align 4
  %v22 = add i32 %v13, %v21
  %v23 = load atomic i32, ptr addrspace(1) %ptr2 syncscope("workgroup") monotonic, align 4
  %v24 = add i32 %v22, %v23
  br label %block6
block6:
  %v25 = phi i32 [ %v20, %block4 ], [ %v24, %block5 ]
  br label %block7
block7:
  %v26 = phi i32 [ 0, %block6 ], [ %block7.next, %block7 ]
  %v27 = phi i32 [ %v25, %block6 ], [ %block7.sum, %block7 ]
  %v28 = load i32, ptr addrspace(1) %p4, align 4
  %v29 = add i32 %v27, %v28
  %v30 = load i32, ptr addrspace(1) %p4, align 4
  %v31 = add i32 %v29, %v30
  %v32 = atomicrmw xchg ptr addrspace(3) %p7, i32 %v31 syncscope("workgroup") monotonic, !amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}
  %v33 = add i32 %v31, %v32
  %block7.sum = add i32 %v33, %v26
  %block7.next = add i32 %v26, 1
  %block7.again = icmp ult i32 %block7.next, 3
  br i1 %block7.again, label %block7, label %block8
block8:
  %p34 = getelementptr i32, ptr addrspace(1) %ptr4, i32 %v0
  store i32 %v33, ptr addrspace(1) %p34, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
