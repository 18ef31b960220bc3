; unknown in LLVM 22.1.8: a loop may run more than 32 times; no fault was found in shorter runs
; ldsmith check reports/llvm-22/undecided/unknown-123fe2e8.ll --mcpu=gfx1034 --mtriple=amdgcn-amd-amdhsa -O0

@access_6647.lds0 = internal addrspace(3) global [169 x i8] undef, align 4

define amdgpu_kernel void @access_6647(ptr addrspace(1) noalias %ptr0, <2 x i64> %arg1, i32 %arg2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds [64 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 6
  %v3 = load <2 x i64>, ptr addrspace(1) %p2, align 2
  %p4 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 14
  %v5 = load <2 x i64>, ptr addrspace(1) %p4, align 2
  %p6 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 31
  %v7 = load <2 x i64>, ptr addrspace(1) %p6, align 1
  %v8 = xor <2 x i64> %v3, %arg1
  %v9 = and i32 %v0, 1
  %v10 = extractelement <2 x i64> %v5, i32 %v9
  %v11 = call <2 x i64> @llvm.smax.v2i64(<2 x i64> %v7, <2 x i64> <i64 18014398509481983, i64 18014398509481983>)
  %v12 = xor i32 %arg2, %v0
  %v13 = add i32 %v12, -1024
  %p14 = getelementptr [64 x i8], ptr addrspace(3) @access_6647.lds0, i32 %v13
  %p15 = getelementptr i8, ptr addrspace(3) %p14, i32 64
  store <2 x i64> %v11, ptr addrspace(3) %p15, align 4
  %p16 = getelementptr i8, ptr addrspace(3) %p14, i32 89
  store <2 x i64> %v8, ptr addrspace(3) %p16, align 1
  %p17 = getelementptr i8, ptr addrspace(3) %p14, i32 80
  store i64 %v10, ptr addrspace(3) %p17, align 4
  ret void
}

declare <2 x i64> @llvm.smax.v2i64(<2 x i64>, <2 x i64>)
declare i32 @llvm.amdgcn.workitem.id.x()
