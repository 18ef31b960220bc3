; unknown in LLVM 22.1.8: a store may overwrite what a scalar load has yet to read, if two pointers are equal
; ldsmith check reports/llvm-22/undecided/unknown-c399865c.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O2 --opt

@lds_16507.lds0 = internal addrspace(3) global [2064 x i8] undef, align 8

define amdgpu_kernel void @lds_16507(ptr addrspace(1) align 4 %ptr0, ptr addrspace(1) %ptr1) {
  %p0 = getelementptr i8, ptr addrspace(3) @lds_16507.lds0, i32 2040
  %v1 = load <2 x i32>, ptr addrspace(3) %p0, align 8
  %p2 = getelementptr i8, ptr addrspace(3) @lds_16507.lds0, i32 2048
  %v3 = load <2 x i32>, ptr addrspace(3) %p2, align 8
  %v4 = call i32 @llvm.amdgcn.workitem.id.x()
  %v5 = and i32 %v4, 1
  %p6 = getelementptr <8 x i8>, ptr addrspace(3) @lds_16507.lds0, i32 %v5
  %v7 = load <2 x i32>, ptr addrspace(1) %ptr0, align 4
  %p8 = getelementptr i8, ptr addrspace(3) %p6, i32 2048
  store <2 x i32> %v7, ptr addrspace(3) %p8, align 8
  %v9 = load <2 x i32>, ptr addrspace(3) @lds_16507.lds0, align 8
  %p10 = getelementptr i8, ptr addrspace(3) @lds_16507.lds0, i32 8
  %v11 = load <2 x i32>, ptr addrspace(3) %p10, align 8
  %v12 = shl <2 x i32> %v3, <i32 16, i32 16>
  %v13 = zext <2 x i32> %v12 to <2 x i64>
  %v14 = trunc <2 x i32> %v11 to <2 x i16>
  store <2 x i32> %v1, ptr addrspace(1) %ptr1, align 16
  %p15 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 16
  store <2 x i64> %v13, ptr addrspace(1) %p15, align 16
  %p16 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 32
  store <2 x i32> %v9, ptr addrspace(1) %p16, align 16
  %p17 = getelementptr inbounds i8, ptr addrspace(1) %ptr1, i64 48
  store <2 x i16> %v14, ptr addrspace(1) %p17, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
