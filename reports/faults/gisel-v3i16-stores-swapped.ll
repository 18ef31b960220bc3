; Two adjacent stores of `<3 x i16>` or `<2 x i8>`, truncated from adjacent loads, are merged with their values in the wrong order.
; ldsmith check reports/faults/gisel-v3i16-stores-swapped.ll --mcpu=gfx906 --mtriple=amdgcn-amd-amdhsa -O3 --global-isel
; no public report found
; id: value-a555b00c
; impact: low

@access_4867.lds0 = internal addrspace(3) global [44 x i8] undef, align 16

define amdgpu_kernel void @access_4867(ptr addrspace(1) %ptr0, i32 %arg1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = getelementptr [32 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v2 = load <3 x i32>, ptr addrspace(1) %p1, align 32
  %p3 = getelementptr i8, ptr addrspace(1) %p1, i64 12
  %v4 = load <3 x i32>, ptr addrspace(1) %p3, align 4
  %v5 = trunc <3 x i32> %v2 to <3 x i16>
  %v6 = trunc <3 x i32> %v4 to <3 x i16>
  %p7 = getelementptr [16 x i8], ptr addrspace(3) @access_4867.lds0, i32 %arg1
  store <3 x i16> %v6, ptr addrspace(3) %p7, align 16
  %p8 = getelementptr i8, ptr addrspace(3) %p7, i32 6
  store <3 x i16> %v5, ptr addrspace(3) %p8, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
