; A `phi` of uniform values after a divergent branch stays in an SGPR, so all lanes get one value.
; ldsmith check reports/faults/gisel-divergent-phi-in-sgpr.ll --mcpu=gfx906 --mtriple=amdgcn-- -O2 --global-isel
; no public report found
; id: value-f62772ea
; impact: low

define amdgpu_kernel void @branch_1048(i32 %arg0, ptr addrspace(1) %ptr0, i32 %arg1) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v7 = icmp ult i32 %v0, %arg1
  br i1 %v7, label %then, label %join
then:
  br label %join
join:
  %v8 = phi i32 [ %arg0, %head ], [ 134217727, %then ]
  store i32 %v8, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
