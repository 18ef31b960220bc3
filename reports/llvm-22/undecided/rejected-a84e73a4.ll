; rejected in LLVM 22.1.8: Illegal instruction detected: VOP* instruction violates constant bus restriction
; ldsmith check reports/llvm-22/undecided/rejected-a84e73a4.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2 --global-isel

@i1_14722.lds0 = internal addrspace(3) global [4094 x i8] undef, align 2

define amdgpu_kernel void @i1_14722(ptr addrspace(4) noalias %ptr0, i1 %arg1, i32 %arg2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [32 x i8], ptr addrspace(4) %ptr0, i32 %v0
  %v2 = load <10 x i16>, ptr addrspace(4) %p1, align 16
  %v3 = icmp ugt <10 x i16> %v2, <i16 601, i16 601, i16 601, i16 601, i16 601, i16 601, i16 601, i16 601, i16 601, i16 601>
  %v4 = and i32 %arg2, 7
  %v5 = insertelement <10 x i1> %v3, i1 %arg1, i32 %v4
  %p6 = getelementptr [2 x i8], ptr addrspace(3) @i1_14722.lds0, i32 %v0
  %p7 = getelementptr i8, ptr addrspace(3) %p6, i32 2046
  store <10 x i1> %v5, ptr addrspace(3) %p7, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
