; unsupported in LLVM 22.1.8: v_readlane_b32 with a lane from a register
; ldsmith check reports/llvm-22/undecided/unsupported-f4888a54.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O3 --global-isel

@lanes_8341.lds0 = internal addrspace(3) global [12 x i8] undef, align 4

define amdgpu_kernel void @lanes_8341(ptr addrspace(1) %ptr0, ptr addrspace(3) %shared1, i32 %arg2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = load ptr, ptr addrspace(1) %ptr0, align 8
  %p2 = getelementptr [4 x i8], ptr %p1, i32 %v0
  %v3 = load i32, ptr %p2, align 4
  %v4 = atomicrmw max ptr addrspace(3) %shared1, i32 %v3 syncscope("agent") monotonic
  %p5 = getelementptr [4 x i8], ptr addrspace(3) @lanes_8341.lds0, i32 %arg2
  store i32 %v4, ptr addrspace(3) %p5, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
