; The LDS size is encoded in blocks of 2,048 bytes, not 1,280, so too little is allocated.
; ldsmith check reports/faults/gfx950-lds-size-granule.ll --mcpu=gfx950 --mtriple=amdgcn-- -O2
; public report: https://github.com/llvm/llvm-project/pull/208046
; id: abi-b21f32c3
; impact: low

@lds_546.lds0 = internal addrspace(3) global [65296 x i8] undef, align 4

define amdgpu_kernel void @lds_546(i32 %arg0, ptr addrspace(1) %ptr2) {
  %p2 = getelementptr [4 x i8], ptr addrspace(3) @lds_546.lds0, i32 %arg0
  %p8 = getelementptr i8, ptr addrspace(3) %p2, i32 65281
  %v9 = load <2 x i16>, ptr addrspace(3) %p8, align 1
  store <2 x i16> %v9, ptr addrspace(1) %ptr2, align 4
  ret void
}
