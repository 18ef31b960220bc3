; unknown in LLVM 22.1.8: the sources disagree on whether a misaligned read2 or write2 works on gfx9
; ldsmith check reports/llvm-22/undecided/unknown-209a8875.ll --mcpu=gfx90a --mtriple=amdgcn-amd-amdhsa -O2

define amdgpu_kernel void @lds_1285(i32 %arg0, ptr addrspace(3) %ptr1, i32 %arg2, ptr addrspace(1) align 2 %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [4 x i8], ptr addrspace(3) %ptr1, i32 %arg0
  %v2 = xor i32 %arg2, %v0
  %v3 = add i32 %v2, -1024
  %p4 = getelementptr [4 x i8], ptr addrspace(1) %ptr3, i32 %v3
  %p5 = getelementptr i8, ptr addrspace(1) %p4, i64 12
  %v6 = load i32, ptr addrspace(1) %p5, align 2
  store i32 %v6, ptr addrspace(3) %p1, align 2
  %p7 = getelementptr i8, ptr addrspace(3) %p1, i32 1024
  store i32 -16, ptr addrspace(3) %p7, align 2
  %p8 = getelementptr i8, ptr addrspace(3) %p1, i32 65026
  store i32 7, ptr addrspace(3) %p8, align 2
  %p9 = getelementptr i8, ptr addrspace(3) %p1, i32 65024
  store i32 -16711681, ptr addrspace(3) %p9, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
