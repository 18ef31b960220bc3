; unknown in LLVM 22.1.8: the answer depends on which loads of some bytes are the volatile ones
; ldsmith check cases/unknown-8a1220ee.ll --mcpu=gfx802 --mtriple=amdgcn-amd-amdhsa -O1

define amdgpu_kernel void @halves_8611(ptr addrspace(1) %ptr0, ptr addrspace(1) noalias %ptr1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = or i32 %v0, 256
  %p2 = addrspacecast ptr addrspace(1) %ptr0 to ptr
  %p3 = getelementptr inbounds [8 x i8], ptr %p2, i32 %v1
  %p4 = getelementptr inbounds i8, ptr %p3, i64 2
  %v5 = load volatile i16, ptr %p4, align 2
  %p6 = getelementptr inbounds i8, ptr %p3, i64 2
  store i16 %v5, ptr %p6, align 2
  %p7 = getelementptr inbounds i8, ptr %p3, i64 2
  %v8 = load i8, ptr %p7, align 2
  %v9 = sext i8 %v8 to i16
  %v10 = bitcast i16 %v9 to half
  %v11 = insertelement <2 x half> <half 1.0, half 1.0>, half %v10, i32 0
  %v12 = bitcast i16 %v5 to half
  %v13 = insertelement <2 x half> %v11, half %v12, i32 1
  %v14 = bitcast <2 x half> %v13 to <2 x i16>
  %p15 = getelementptr inbounds [4 x i8], ptr addrspace(1) %ptr1, i32 %v0
  %p16 = getelementptr inbounds i8, ptr addrspace(1) %p15, i64 16
  store <2 x i16> %v14, ptr addrspace(1) %p16, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
