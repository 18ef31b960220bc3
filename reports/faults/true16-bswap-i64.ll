; With true16, a `bswap` of `i64` copies only the lower 16 bits of each half of its source.
; ldsmith check reports/faults/true16-bswap-i64.ll --mcpu=gfx1101 --mtriple=amdgcn-amd-amdhsa -O0
; no public report found
; id: value-d5c415f7
; impact: medium

define amdgpu_kernel void @f(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i64, ptr addrspace(1) %in, i32 %id
  %x = load i64, ptr addrspace(1) %p, align 8
  %r = call i64 @llvm.bswap.i64(i64 %x)
  store i64 %r, ptr addrspace(1) %out, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i64 @llvm.bswap.i64(i64)
