; The addition of `uadd.sat` is shrunk to take a literal, and the clamp is lost.
; ldsmith check reports/faults/fold-drops-uadd-sat-clamp.ll --mcpu=gfx803 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-3602c9f2
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %id
  %x = load i32, ptr addrspace(1) %p, align 4
  %r = call i32 @llvm.uadd.sat.i32(i32 %x, i32 1048575)
  store i32 %r, ptr addrspace(1) %out, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.uadd.sat.i32(i32, i32)
