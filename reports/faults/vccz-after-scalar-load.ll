; A branch reads VCCZ that a scalar load, pending when VCC was written, may have spoilt.
; ldsmith check reports/faults/vccz-after-scalar-load.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: hazard-f8292635
; impact: low

@f.lds0 = internal addrspace(3) global [8192 x i8] undef, align 4

define amdgpu_kernel void @f(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4) {
head:
  %p1 = load ptr, ptr addrspace(1) %ptr0, align 8
  %p2 = getelementptr i8, ptr %p1, i64 1024
  %v3 = load i32, ptr %p2, align 4
  %p4 = getelementptr i8, ptr addrspace(3) @f.lds0, i32 8188
  %v5 = load i32, ptr addrspace(3) %p4, align 4
  %v6 = trunc i32 %v5 to i1
  br i1 %v6, label %then, label %join
then:
  %v9 = load i32, ptr addrspace(1) %ptr4, align 2
  br label %join
join:
  %v10 = phi i32 [ %v3, %head ], [ %v9, %then ]
  store i32 %v10, ptr addrspace(1) %ptr2, align 4
  ret void
}
