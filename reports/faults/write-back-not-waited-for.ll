; A release publishes right after `buffer_wbl2`, without waiting for the write-back.
; ldsmith check reports/faults/write-back-not-waited-for.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O1
; public report: https://github.com/llvm/llvm-project/pull/178316
; id: ordering-f05b5c4a
; impact: high

define amdgpu_kernel void @sync_374(ptr addrspace(1) %ptr3, i32 %arg1) "amdgpu-flat-work-group-size"="1,64" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %v0, 64
  %p7 = getelementptr i32, ptr addrspace(1) %ptr3, i32 %v1
  %v9 = cmpxchg ptr addrspace(1) %p7, i32 0, i32 %v0 syncscope("one-as") release acquire
  store atomic i32 %arg1, ptr addrspace(1) %p7 syncscope("one-as") release, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
