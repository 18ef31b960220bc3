; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-483ced77.ll --mcpu=gfx803 --mtriple=amdgcn-amd-amdhsa -O3
; also fails with -O0, -O1, -O2, gfx600, gfx700, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with GlobalISel

define amdgpu_kernel void @branch_15762(ptr addrspace(1) %ptr1, ptr addrspace(6) %ptr3) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p0 = getelementptr [4 x i8], ptr addrspace(6) %ptr3, i32 %v0
  %v3 = load i32, ptr addrspace(6) %p0, align 4
  store i32 %v3, ptr addrspace(1) %ptr1, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
