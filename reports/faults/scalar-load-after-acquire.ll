; A load after an acquire goes through the scalar cache, which is not invalidated.
; ldsmith check reports/faults/scalar-load-after-acquire.ll --mcpu=gfx703 --mtriple=amdgcn-- -O3 --global-isel
; public report: https://github.com/llvm/llvm-project/pull/219991
; id: ordering-33fdee63
; impact: high

define amdgpu_kernel void @sync_3141(ptr addrspace(1) %ptr0, ptr addrspace(3) %ptr2, ptr addrspace(1) %ptr5, i1 %arg0) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %v0, 64
  %p5 = getelementptr i32, ptr addrspace(3) %ptr2, i32 %v1
  br i1 %arg0, label %block1, label %block2
block1:
  store i32 %v0, ptr addrspace(1) %ptr0, align 4
  fence syncscope("workgroup") release
  %v9 = atomicrmw xchg ptr addrspace(3) %p5, i32 1 syncscope("workgroup") monotonic, !amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}
  br label %block3
block2:
  %v10 = atomicrmw xchg ptr addrspace(3) %p5, i32 0 syncscope("workgroup") seq_cst, !amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}
  %v12 = load i32, ptr addrspace(1) %ptr0, align 4
  %v13 = add i32 %v0, %v12
  br label %block3
block3:
  %v15 = phi i32 [ %v0, %block1 ], [ %v13, %block2 ]
  store i32 %v15, ptr addrspace(1) %ptr5, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
