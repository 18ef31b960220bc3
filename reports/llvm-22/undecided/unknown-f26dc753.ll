; unknown in LLVM 22.1.8: the manuals do not say whether an LDS or flat access is done once later ones have filled its counter
; ldsmith check reports/llvm-22/undecided/unknown-f26dc753.ll --mcpu=gfx702 --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @access_15399(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = or i32 %v0, 16
  %p2 = load ptr, ptr addrspace(1) %ptr0, align 8
  %v3 = zext i32 %v1 to i64
  %p4 = getelementptr [256 x i8], ptr %p2, i64 %v3
  %p5 = getelementptr i8, ptr %p4, i64 256
  %v6 = load <4 x i65>, ptr %p5, align 4
  %p7 = getelementptr i8, ptr %p4, i64 289
  %v8 = load <4 x i65>, ptr %p7, align 1
  %p9 = getelementptr i8, ptr %p4, i64 322
  %v10 = load volatile <4 x i65>, ptr %p9, align 2
  %p11 = getelementptr i8, ptr %p4, i64 355
  %v12 = load <4 x i65>, ptr %p11, align 1
  %p13 = load ptr, ptr addrspace(1) %ptr1, align 8
  %p14 = getelementptr i8, ptr %p13, i64 7
  store <4 x i65> %v6, ptr %p14, align 1
  %p15 = getelementptr i8, ptr %p13, i64 40
  store <4 x i65> %v8, ptr %p15, align 8
  %p16 = getelementptr i8, ptr %p13, i64 73
  store <4 x i65> %v10, ptr %p16, align 1
  %p17 = getelementptr i8, ptr %p13, i64 106
  store <4 x i65> %v12, ptr %p17, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
