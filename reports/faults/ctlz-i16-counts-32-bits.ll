; A 16-bit `ctlz` with a `select` of -1 for zero becomes a 32-bit `v_ffbh_u32`, which counts 16 too many.
; ldsmith check reports/faults/ctlz-i16-counts-32-bits.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-4b246254
; impact: high

define amdgpu_kernel void @f(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i16, ptr addrspace(1) %in, align 2
  %n = call i16 @llvm.ctlz.i16(i16 %x, i1 false)
  %zero = icmp eq i16 %x, 0
  %r = select i1 %zero, i16 -1, i16 %n
  store i16 %r, ptr addrspace(1) %out, align 2
  ret void
}

declare i16 @llvm.ctlz.i16(i16, i1)
