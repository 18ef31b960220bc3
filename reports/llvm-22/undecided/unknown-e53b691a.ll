; unknown in LLVM 22.1.8: the answer depends on a loop of compare-and-swap that is not shown to be the IR's atomic update
; ldsmith check reports/llvm-22/undecided/unknown-e53b691a.ll --mcpu=gfx1031 --mtriple=amdgcn-amd-amdhsa -O0

define amdgpu_kernel void @lanes_11017(i32 %arg0, i32 %arg1, ptr addrspace(1) %shared2, ptr noalias %ptr3) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = atomicrmw xor ptr addrspace(1) %shared2, i32 %arg1 syncscope("agent") monotonic
  %v1 = call i32 @llvm.amdgcn.workitem.id.z()
  %p2 = getelementptr inbounds [4 x i8], ptr %ptr3, i32 %v1
  %p3 = getelementptr inbounds i8, ptr %p2, i64 1048572
  store i32 %v0, ptr %p3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
