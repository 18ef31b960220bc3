; A byte that an `ashr` fills with the sign becomes a byte of the source in `v_perm_b32`.
; ldsmith check reports/faults/perm-loses-ashr-sign-byte.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/198708
; id: value-b1a8fdc4
; impact: high

define amdgpu_kernel void @bytes_15147(ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v9 = load i32, ptr addrspace(1) %p0, align 4
  %v13 = ashr i32 %v9, 16
  %v15 = and i32 %v9, 65535
  %v17 = and i32 %v13, 16711680
  %v20 = shl i32 %v9, 24
  %v21 = xor i32 %v15, %v17
  %v22 = xor i32 %v21, %v20
  store i32 %v22, ptr addrspace(1) %ptr1, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
