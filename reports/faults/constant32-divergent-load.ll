; A load from a divergent `addrspace(6)` address goes through `v_readfirstlane`, so every lane gets the first lane's value.
; ldsmith check reports/faults/constant32-divergent-load.ll --mcpu=gfx906 --mtriple=amdgcn-- -O2
; no public report found
; id: value-983f93df
; impact: high

define amdgpu_kernel void @branch_128(ptr addrspace(6) %ptr0, ptr addrspace(1) %ptr2) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [8 x i8], ptr addrspace(6) %ptr0, i32 %v0
  %v2 = load <2 x i32>, ptr addrspace(6) %p1, align 8
  %v9 = bitcast <2 x i32> %v2 to <4 x i16>
  %p3 = getelementptr [8 x i8], ptr addrspace(1) %ptr2, i32 %v0
  store <4 x i16> %v9, ptr addrspace(1) %p3, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
