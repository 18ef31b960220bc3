; unknown in LLVM 22.1.8: the solver ran out of time
; ldsmith check cases/unknown-8e43c6ab.ll --mcpu=gfx1031 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel

define amdgpu_kernel void @graph_10737(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, i64 %arg2, i64 %arg3, i16 %arg4) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds <128 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <128 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = zext i16 %arg4 to i64
  %v4 = xor i64 %v3, %arg2
  %v5 = trunc i64 %v4 to i8
  %v6 = sext i8 %v5 to i64
  %v7 = trunc i64 %arg2 to i8
  %v8 = sext i8 %v7 to i64
  %v9 = mul i64 %v6, %v8
  %v10 = or i64 %v9, %v3
  store i64 %v10, ptr addrspace(1) %p2, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
