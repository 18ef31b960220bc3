; With true16, a `phi` of `i16` that feeds a `bswap` loses one incoming value.
; ldsmith check reports/faults/true16-phi-loses-incoming-value.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2 --llc=target/llvm-24/iree-lld
; public report: https://github.com/llvm/llvm-project/pull/222155
; id: value-afc02dad
; impact: medium

define amdgpu_kernel void @branch_29476(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, i1 %arg1, ptr addrspace(1) %ptr5) {
head:
  %v3 = load i16, ptr addrspace(1) %ptr5, align 1
  br i1 %arg1, label %then, label %join
then:
  %v11 = load i16, ptr addrspace(1) %ptr2, align 2
  br label %join
join:
  %v12 = phi i16 [ %v3, %head ], [ %v11, %then ]
  %v13 = call i16 @llvm.bswap.i16(i16 %v12)
  store i16 %v13, ptr addrspace(1) %ptr0, align 1
  ret void
}

declare i16 @llvm.bswap.i16(i16)
