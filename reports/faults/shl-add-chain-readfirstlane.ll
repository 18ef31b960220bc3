; A chain of divergent shifts and additions becomes `s_lshl3_add_u32`, so every lane gets the first lane's value.
; ldsmith check reports/faults/shl-add-chain-readfirstlane.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/198508
; id: value-15a7fb42
; impact: medium

define amdgpu_kernel void @chains_3456(ptr addrspace(1) %ptr0, i32 %arg2, ptr addrspace(1) %ptr2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr <64 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %v3 = load i8, ptr addrspace(1) %p1, align 16
  %v4 = sext i8 %v3 to i32
  %v5 = shl i32 %v4, 3
  %v6 = add i32 %v5, %arg2
  %v7 = shl i32 %v6, 3
  %v8 = add i32 %v7, %arg2
  %v9 = shl i32 %v8, 3
  %v10 = add i32 %v9, %arg2
  %v11 = shl i32 %v10, 3
  %v12 = add i32 %v11, %arg2
  %v13 = shl i32 %v12, 3
  %v14 = add i32 %v13, %arg2
  store i32 %v14, ptr addrspace(1) %ptr2, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
