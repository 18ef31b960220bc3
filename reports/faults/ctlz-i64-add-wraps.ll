; A uniform `ctlz` of `i64` that moves to the VALU adds 32 without saturating before gfx9, and gives 31 for zero.
; ldsmith check reports/faults/ctlz-i64-add-wraps.ll --mcpu=gfx803 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/216707
; id: value-1164b2f9
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %out, ptr addrspace(3) %in) {
  %x = load i64, ptr addrspace(3) %in, align 8
  %n = call i64 @llvm.ctlz.i64(i64 %x, i1 false)
  store i64 %n, ptr addrspace(1) %out, align 8
  ret void
}

declare i64 @llvm.ctlz.i64(i64, i1)
