; The operands of a DPP instruction are swapped to fold an SGPR into it, so the permutation applies to the other value.
; ldsmith check reports/faults/dpp-operands-commuted.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/218393
; id: value-f42b38a6
; impact: high

define amdgpu_kernel void @lanes_5556(ptr addrspace(1) %ptr3, i32 %arg0, ptr addrspace(1) %ptr4, i32 %arg1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v8 = call i32 @llvm.amdgcn.update.dpp.i32(i32 -1, i32 %arg1, i32 257, i32 15, i32 15, i1 true)
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr4, i32 %v0
  %v11 = load i32, ptr addrspace(1) %p0, align 4
  %v12 = call i32 @llvm.umin.i32(i32 %v8, i32 %v11)
  %v15 = call i32 @llvm.umin.i32(i32 %v12, i32 %arg0)
  store i32 %v15, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.umin.i32(i32, i32)
