; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-192979ca.ll --mcpu=gfx1151 --mtriple=amdgcn-- -O0 --global-isel

define amdgpu_kernel void @dot4_831(ptr addrspace(1) %ptr0, <4 x i16> %arg1) {
  %v7 = call i16 @llvm.vector.reduce.add.v4i16(<4 x i16> %arg1)
  store i16 %v7, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i16 @llvm.vector.reduce.add.v4i16(<4 x i16>)
