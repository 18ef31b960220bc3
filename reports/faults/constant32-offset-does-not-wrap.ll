; A constant offset on an `addrspace(6)` pointer is added in 64 bits, so a sum that should wrap reads 4 GiB too high.
; ldsmith check reports/faults/constant32-offset-does-not-wrap.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O3
; no public report found
; id: value-17b57a47
; impact: medium

define amdgpu_kernel void @private_1915(ptr addrspace(6) %ptr0, ptr addrspace(1) %ptr2) {
  %own0 = alloca [4 x double], align 8, addrspace(5)
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = sub i32 1023, %v1
  %p3 = getelementptr [32 x i8], ptr addrspace(6) %ptr0, i32 %v2
  %p4 = getelementptr i8, ptr addrspace(6) %p3, i32 2097152
  %v5 = load <4 x double>, ptr addrspace(6) %p4, align 2
  store <4 x double> %v5, ptr addrspace(5) %own0, align 8
  %p6 = getelementptr i8, ptr addrspace(5) %own0, i32 24
  %v7 = load double, ptr addrspace(5) %p6, align 8
  store double %v7, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
