; The load and store vectorizer merges a load after an acquire with one before it.
; ldsmith check reports/faults/loads-merged-across-acquire.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/208631
; id: ordering-7ac6e649
; impact: high

define amdgpu_kernel void @sync_9394(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr5) "amdgpu-flat-work-group-size"="1,256" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %v0, 64
  %p2 = getelementptr i32, ptr addrspace(1) %ptr0, i32 %v0
  %p5 = getelementptr i32, ptr addrspace(1) %ptr2, i32 %v1
  %v15 = load i32, ptr addrspace(1) %p2, align 4
  %v17 = load atomic i32, ptr addrspace(1) %p5 syncscope("workgroup") acquire, align 4
  %v18 = add i32 %v15, %v17
  %v19 = load i32, ptr addrspace(1) %p2, align 4
  %v20 = add i32 %v18, %v19
  store i32 %v20, ptr addrspace(1) %ptr5, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
