; A `ubfe` at offset 0 is dropped when its source has enough sign bits, so the upper bits are not cleared.
; ldsmith check reports/faults/ubfe-of-ashr-dropped.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/216310
; id: value-69417fdc
; impact: medium

define amdgpu_kernel void @bytes_59(ptr addrspace(1) %ptr1, i32 %arg0) {
  %v7 = ashr i32 %arg0, 14
  %v8 = call i32 @llvm.amdgcn.ubfe.i32(i32 %v7, i32 0, i32 24)
  store i32 %v8, ptr addrspace(1) %ptr1, align 4
  ret void
}

declare i32 @llvm.amdgcn.ubfe.i32(i32, i32, i32)
