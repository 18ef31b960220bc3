; With true16, the lower half of a packed SGPR is used where the upper is meant.
; ldsmith check reports/faults/gisel-true16-high-half.ll --mcpu=gfx1151 --mtriple=amdgcn-- -O0 --global-isel
; public report: https://github.com/llvm/llvm-project/pull/188287

define amdgpu_kernel void @dot4_831(ptr addrspace(1) %ptr0, <4 x i16> %arg1) {
  %v7 = call i16 @llvm.vector.reduce.add.v4i16(<4 x i16> %arg1)
  store i16 %v7, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i16 @llvm.vector.reduce.add.v4i16(<4 x i16>)
