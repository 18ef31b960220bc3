; unknown in LLVM 22.1.8: the answer depends on what a third lane computes
; ldsmith check reports/llvm-22/undecided/unknown-6dc84601.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel

define amdgpu_kernel void @branch_8024(ptr %ptr0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = getelementptr inbounds [2 x i8], ptr %ptr0, i32 %v0
  %v2 = load volatile <2 x i8>, ptr %p1, align 2
  %p3 = load ptr, ptr addrspace(1) %ptr1, align 8
  %p4 = getelementptr inbounds i8, ptr %p3, i64 4
  %v5 = load i32, ptr %p4, align 4
  %v6 = icmp ult i32 %v0, %v5
  br label %head
head:
  br i1 %v6, label %then, label %else
then:
  br label %join
else:
  %p7 = getelementptr inbounds [2 x i8], ptr addrspace(1) %ptr2, i32 %v0
  %p8 = getelementptr inbounds i8, ptr addrspace(1) %p7, i64 2
  store <2 x i8> %v2, ptr addrspace(1) %p8, align 2
  br label %join
join:
  %v9 = phi <2 x i8> [ <i8 -46, i8 -46>, %then ], [ <i8 65, i8 -17>, %else ]
  %v10 = extractelement <2 x i8> %v9, i32 0
  %p11 = getelementptr [1 x i8], ptr addrspace(1) %ptr3, i32 %v0
  store i8 %v10, ptr addrspace(1) %p11, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
