; unknown in LLVM 22.1.8: a loop may run more than 32 times; no fault was found in shorter runs
; ldsmith check reports/llvm-22/undecided/unknown-123fe2e8.ll --mcpu=gfx701 --mtriple=amdgcn-- -O0

define amdgpu_kernel void @lds_4510(ptr addrspace(3) %ptr0, ptr addrspace(1) align 2 %ptr1) "amdgpu-flat-work-group-size"="1,256" {
  %p0 = getelementptr inbounds i8, ptr addrspace(3) %ptr0, i32 4
  %v1 = load <4 x i8>, ptr addrspace(3) %p0, align 4
  %v2 = load <4 x i8>, ptr addrspace(3) %ptr0, align 4
  %v3 = zext <4 x i8> %v2 to <4 x i64>
  %v4 = zext <4 x i8> <i8 1, i8 1, i8 1, i8 1> to <4 x i64>
  %v5 = shl <4 x i64> %v4, <i64 8, i64 8, i64 8, i64 8>
  %v6 = or <4 x i64> %v3, %v5
  %v7 = call i32 @llvm.amdgcn.workitem.id.x()
  %v8 = and i32 %v7, 3
  %v9 = extractelement <4 x i64> %v6, i32 %v8
  %v10 = sext i32 %v7 to i64
  %p11 = getelementptr inbounds [8 x i8], ptr addrspace(1) %ptr1, i64 %v10
  store <4 x i8> %v1, ptr addrspace(1) %p11, align 2
  %p12 = getelementptr inbounds i8, ptr addrspace(1) %p11, i64 8
  store i64 %v9, ptr addrspace(1) %p12, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
