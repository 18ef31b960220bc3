; crash in LLVM 22.1.8: unable to legalize instruction: %66:_(<3 x s128>) = G_INSERT_VECTOR_ELT %48:_, %65:_(s128), %67:_(s32)
; ldsmith check reports/llvm-22/findings/crash-95797264.ll --mcpu=gfx704 --mtriple=amdgcn-- -O1 --global-isel
; also fails with -O0, -O2, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with SelectionDAG

@access_424.lds0 = internal addrspace(3) global [192 x i8] undef, align 1

define amdgpu_kernel void @access_424(ptr addrspace(1) %ptr0, ptr addrspace(1) align 2 %ptr1, ptr addrspace(1) %ptr2, ptr align 1 %ptr3, i32 %arg4, i32 %arg5, ptr addrspace(3) align 1 %ptr6) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = sub i32 1023, %v0
  %p2 = getelementptr [256 x i8], ptr addrspace(1) %ptr0, i32 %v1
  %v3 = load <3 x i128>, ptr addrspace(1) %p2, align 256
  %p4 = getelementptr i8, ptr addrspace(1) %p2, i64 48
  %v5 = load <3 x i128>, ptr addrspace(1) %p4, align 16
  %p6 = getelementptr i8, ptr addrspace(1) %p2, i64 96
  %v7 = load <3 x i128>, ptr addrspace(1) %p6, align 32
  %p8 = getelementptr i8, ptr addrspace(1) %p2, i64 144
  %v9 = load <3 x i128>, ptr addrspace(1) %p8, align 16
  %p10 = getelementptr [16 x i8], ptr addrspace(1) %ptr1, i32 %v0
  %p11 = getelementptr i8, ptr addrspace(1) %p10, i64 2
  %v12 = load i128, ptr addrspace(1) %p11, align 2
  %v13 = insertelement <3 x i128> %v3, i128 %v12, i32 1
  %p14 = getelementptr [1 x i8], ptr addrspace(1) %ptr2, i32 %v0
  %p15 = getelementptr i8, ptr addrspace(1) %p14, i64 2
  %v16 = load i1, ptr addrspace(1) %p15, align 1
  %v17 = select i1 %v16, <3 x i128> %v5, <3 x i128> <i128 0, i128 0, i128 0>
  %v18 = shufflevector <3 x i128> %v7, <3 x i128> %v7, <1 x i32> <i32 2>
  %p19 = getelementptr i8, ptr %ptr3, i64 1
  %v20 = load i1, ptr %p19, align 1
  %p21 = getelementptr [64 x i8], ptr addrspace(3) @access_424.lds0, i32 %arg4
  %p22 = getelementptr i8, ptr addrspace(3) %p21, i32 5
  %v23 = load <3 x i128>, ptr addrspace(3) %p22, align 1
  %v24 = select i1 %v20, <3 x i128> %v9, <3 x i128> %v23
  %p26 = getelementptr [256 x i8], ptr addrspace(3) %ptr6, i32 %arg5
  %p27 = getelementptr i8, ptr addrspace(3) %p26, i32 2
  store <3 x i128> %v13, ptr addrspace(3) %p27, align 1
  %p28 = getelementptr i8, ptr addrspace(3) %p26, i32 50
  store <3 x i128> %v17, ptr addrspace(3) %p28, align 1
  %p29 = getelementptr i8, ptr addrspace(3) %p26, i32 99
  store <1 x i128> %v18, ptr addrspace(3) %p29, align 1
  %p30 = getelementptr i8, ptr addrspace(3) %p26, i32 115
  store <3 x i128> %v24, ptr addrspace(3) %p30, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
