; With true16, a `phi` of `i16` gets an undefined register in place of a constant that its block also stores.
; ldsmith check reports/faults/true16-phi-of-stored-half-undefined.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/222155
; id: value-6d1f4a86
; impact: high

define amdgpu_kernel void @flow_16397(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, i16 %arg2, i16 %arg3, i16 %arg0, i16 %arg1, i16 %arg4) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr <32 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr <32 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = load i16, ptr addrspace(1) %p1, align 16
  %v7 = icmp ule i16 %arg3, %arg4
  br i1 %v7, label %join1, label %then1
then1:
  %v9 = zext i1 %v7 to i16
  store i16 %v9, ptr addrspace(1) %p2, align 16
  br label %join1
join1:
  %v10 = phi i16 [ %arg4, %entry ], [ %v9, %then1 ]
  %v16 = icmp ugt i16 %v3, %arg2
  br i1 %v16, label %then3, label %join3
then3:
  %v17 = sub i16 %arg1, %arg0
  br label %join3
join3:
  %v18 = phi i16 [ 15532, %join1 ], [ %v17, %then3 ]
  %p19 = getelementptr i8, ptr addrspace(1) %p2, i64 2
  store i16 %v18, ptr addrspace(1) %p19, align 2
  %p22 = getelementptr i8, ptr addrspace(1) %p2, i64 4
  store i16 %v10, ptr addrspace(1) %p22, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
