; unknown in LLVM 22.1.8: the answer depends on one flat pointer reaching two address spaces
; ldsmith check reports/llvm-22/undecided/unknown-a0162273.ll --mcpu=gfx1201 --mtriple=amdgcn-- -O2

@access_9454.lds0 = internal addrspace(3) global [728 x i8] undef, align 256

define amdgpu_kernel void @access_9454(ptr addrspace(1) %ptr0, ptr addrspace(1) noalias %ptr1, i32 %arg2) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = load ptr, ptr addrspace(1) %ptr0, align 8
  %p2 = getelementptr [64 x i8], ptr %p1, i32 %v0
  %v3 = load volatile <6 x i16>, ptr %p2, align 4
  %p4 = getelementptr i8, ptr %p2, i64 6
  %v5 = load <6 x i16>, ptr %p4, align 2
  %v6 = zext i32 %v0 to i64
  %p7 = getelementptr [1 x i8], ptr addrspace(1) %ptr1, i64 %v6
  %p8 = getelementptr i8, ptr addrspace(1) %p7, i64 3
  %v9 = load i8, ptr addrspace(1) %p8, align 1
  store i8 %v9, ptr %p2, align 4
  %p10 = getelementptr i8, ptr %p2, i64 30
  %v11 = load <6 x i16>, ptr %p10, align 2
  %p12 = getelementptr i8, ptr %p2, i64 36
  %v13 = load <6 x i16>, ptr %p12, align 4
  %v14 = sext <6 x i16> %v3 to <6 x i64>
  %v15 = sext <6 x i16> %v5 to <6 x i64>
  %v16 = sext <6 x i16> %v11 to <6 x i64>
  %v17 = sext <6 x i16> %v13 to <6 x i64>
  %p18 = getelementptr [256 x i8], ptr addrspace(3) @access_9454.lds0, i32 %arg2
  store <6 x i64> %v17, ptr addrspace(3) %p18, align 256
  %p19 = getelementptr i8, ptr addrspace(3) %p18, i32 24
  store <6 x i64> %v16, ptr addrspace(3) %p19, align 8
  %p20 = getelementptr i8, ptr addrspace(3) %p18, i32 120
  store <6 x i64> %v15, ptr addrspace(3) %p20, align 8
  %p21 = getelementptr i8, ptr addrspace(3) %p18, i32 168
  store <6 x i64> %v14, ptr addrspace(3) %p21, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
