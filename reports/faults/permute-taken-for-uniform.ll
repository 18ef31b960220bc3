; A `ds.permute` of uniform operands is taken for uniform, although only one lane gets the value, so a `readlane` of it is dropped.
; ldsmith check reports/faults/permute-taken-for-uniform.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-494a464f
; impact: high

define amdgpu_kernel void @permute(ptr addrspace(1) %out, i32 %lane, i32 %value) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %address = shl i32 %lane, 2
  %sent = call i32 @llvm.amdgcn.ds.permute(i32 %address, i32 %value)
  %seventh = call i32 @llvm.amdgcn.readlane(i32 %sent, i32 7)
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %seventh, ptr addrspace(1) %at, align 4
  ret void
}
