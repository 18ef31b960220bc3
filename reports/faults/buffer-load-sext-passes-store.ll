; A buffer load of a byte moves past a store that may alias it when a `sext` is folded into it.
; ldsmith check reports/faults/buffer-load-sext-passes-store.ll --mcpu=gfx906 --mtriple=amdgcn-- -O2
; no public report found
; id: value-ab57c65c
; impact: high

define amdgpu_kernel void @buffer_5350(<4 x i32> %arg0, i32 %arg2, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2) {
  %v2 = call i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32> %arg0, i32 1026, i32 0, i32 0)
  store i32 %arg2, ptr addrspace(1) %ptr1, align 2
  %v11 = sext i8 %v2 to i32
  store i32 %v11, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32>, i32, i32, i32)
