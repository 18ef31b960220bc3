; A constant is split from the 32-bit index of an `inbounds` `getelementptr`, although the sum may wrap.
; ldsmith check reports/faults/gep-offset-split-from-wrapping-index.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/183402
; id: value-f060e98c
; impact: medium

define amdgpu_kernel void @indices_2746(ptr addrspace(1) %ptr2, i32 %arg3, i32 %arg4, ptr addrspace(1) %ptr4) {
  %v3 = add i32 %arg3, 1
  %v4 = add i32 %v3, 64
  %p5 = getelementptr <256 x i8>, ptr addrspace(1) %ptr2, i32 %arg4
  %v14 = add i32 %v4, 3
  %p15 = getelementptr inbounds i32, ptr addrspace(1) %p5, i32 %v14
  %v16 = load i32, ptr addrspace(1) %p15, align 4
  store i32 %v16, ptr addrspace(1) %ptr4, align 16
  ret void
}
