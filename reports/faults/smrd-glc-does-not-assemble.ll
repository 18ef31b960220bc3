; A scalar buffer load keeps its `glc` before gfx8, where it has no such bit, and LLVM's assembler refuses the line.
; ldsmith check reports/faults/smrd-glc-does-not-assemble.ll --mcpu=gfx700 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: encoding-45b1eb59
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %out, <4 x i32> %buffer) {
  %x = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %buffer, i32 8, i32 1)
  store i32 %x, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32>, i32, i32)
