; The first half of a VOPD pair overwrites a source of the second.
; ldsmith check reports/faults/vopd-overwrites-source.ll --mcpu=gfx1200 --mtriple=amdgcn-- -O1
; public report: https://github.com/llvm/llvm-project/pull/178772

define amdgpu_kernel void @dot4_1205(ptr addrspace(1) %ptr0, <4 x i16> %arg1, <4 x i16> %arg2) {
  %v9 = mul <4 x i16> %arg2, %arg1
  %v10 = sext <4 x i16> %v9 to <4 x i32>
  %v11 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v10)
  store i32 %v11, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
