; A load overwrites an address that its clause needs for an XNACK replay, if the clause is longer than the hazard recognizer looks back.
; ldsmith check reports/faults/xnack-long-clause.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O1
; public report: https://github.com/llvm/llvm-project/pull/220806
; id: hazard-64f8a048
; impact: low

define amdgpu_kernel void @branch_30921(ptr addrspace(1) align 1 %ptr1, i32 %arg2, ptr addrspace(1) %ptr2, <3 x i56> %arg0, ptr addrspace(1) %ptr5) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v3 = load <3 x i56>, ptr addrspace(1) %ptr5, align 1
  %p4 = getelementptr [4 x i8], ptr addrspace(1) %ptr1, i32 %v0
  %v5 = load i32, ptr addrspace(1) %p4, align 1
  %v6 = icmp sge i32 %v5, %arg2
  br i1 %v6, label %then, label %join
then:
  %v10 = xor <3 x i56> %v3, %arg0
  br label %join
join:
  %v11 = phi <3 x i56> [ %v3, %head ], [ %v10, %then ]
  %v12 = zext <3 x i56> %v11 to <3 x i64>
  store <3 x i64> %v12, ptr addrspace(1) %ptr2, align 32
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
