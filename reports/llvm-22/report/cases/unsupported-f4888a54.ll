; unsupported in LLVM 22.1.8: v_readlane_b32 with a lane from a register
; ldsmith check cases/unsupported-f4888a54.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O1 --global-isel

@lanes_17166.lds0 = internal addrspace(3) global [5 x i8] undef, align 4

define amdgpu_kernel void @lanes_17166(ptr addrspace(1) %ptr0, ptr addrspace(3) %shared1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = load ptr, ptr addrspace(1) %ptr0, align 8
  %p2 = getelementptr inbounds [4 x i8], ptr %p1, i32 %v0
  %p3 = getelementptr inbounds i8, ptr %p2, i64 16
  %v4 = load i32, ptr %p3, align 4
  %v5 = atomicrmw max ptr addrspace(3) %shared1, i32 %v4 syncscope("agent") monotonic
  %p6 = getelementptr i8, ptr addrspace(3) @lanes_17166.lds0, i32 1
  store i32 %v5, ptr addrspace(3) %p6, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
