; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-5433b731.ll --mcpu=gfx1153 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @dot4_4240(ptr addrspace(1) %ptr5, i8 %arg0, i8 %arg2, i32 %arg3, i8 %arg4, i8 %arg5) {
  %v7 = sext i8 %arg5 to i32
  %v9 = sext i8 %arg4 to i32
  %v10 = mul i32 %v9, %v7
  %v17 = sext i8 %arg2 to i32
  %v19 = sext i8 %arg0 to i32
  %v20 = mul i32 %v17, %v19
  %v26 = and i32 %arg3, %v10
  %v27 = add i32 %v20, %v26
  store i32 %v27, ptr addrspace(1) %ptr5, align 4
  ret void
}
