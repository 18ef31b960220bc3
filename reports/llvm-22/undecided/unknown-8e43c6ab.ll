; unknown in LLVM 22.1.8: the solver ran out of time
; ldsmith check reports/llvm-22/undecided/unknown-8e43c6ab.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2 --global-isel

@dot4_14802.lds0 = internal addrspace(3) global [8 x i8] undef, align 8

define amdgpu_kernel void @dot4_14802(ptr addrspace(4) %ptr0) {
  %v0 = load <4 x i8>, ptr addrspace(4) %ptr0, align 16
  %v1 = shufflevector <4 x i8> %v0, <4 x i8> %v0, <4 x i32> <i32 2, i32 2, i32 0, i32 0>
  %v2 = sext <4 x i8> %v1 to <4 x i64>
  %v3 = sext <4 x i8> %v0 to <4 x i64>
  %v4 = mul <4 x i64> %v2, %v3
  %v5 = call i64 @llvm.vector.reduce.add.v4i64(<4 x i64> %v4)
  %v6 = lshr i64 %v5, 36
  store i64 %v6, ptr addrspace(3) @dot4_14802.lds0, align 8
  ret void
}

declare i64 @llvm.vector.reduce.add.v4i64(<4 x i64>)
