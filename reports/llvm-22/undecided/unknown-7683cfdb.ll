; unknown in LLVM 22.1.8: the answer depends on what other lanes hold
; ldsmith check reports/llvm-22/undecided/unknown-7683cfdb.ll --mcpu=gfx1030 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @lanes_1520(ptr addrspace(3) %ptr0, ptr addrspace(1) %shared1, ptr addrspace(1) %shared2, i32 %arg3, ptr %ptr4) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = getelementptr [4 x i8], ptr addrspace(3) %ptr0, i32 %v0
  %v2 = load i32, ptr addrspace(3) %p1, align 4
  %v3 = atomicrmw and ptr addrspace(1) %shared1, i32 %v2 syncscope("agent") monotonic
  %v4 = atomicrmw max ptr addrspace(1) %shared2, i32 %v3 syncscope("agent") monotonic
  %v5 = xor i32 %arg3, 32
  %v6 = shl i32 %v5, 2
  %v7 = call i32 @llvm.amdgcn.ds.permute(i32 %v6, i32 %v4)
  %v8 = mul i32 %v0, 3
  %p9 = getelementptr [4 x i8], ptr %ptr4, i32 %v8
  store i32 %v7, ptr %p9, align 4
  ret void
}

declare i32 @llvm.amdgcn.ds.permute(i32, i32)
declare i32 @llvm.amdgcn.workitem.id.z()
