; miscompile (stray-access) in LLVM 22.1.8: it reads bytes that need not be readable
; ldsmith check reports/llvm-22/findings/value-f060e98c.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --opt
; wrong from the pass 'separate-const-offset-from-gep' on
; also fails with -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx600; proved with -O0, -O1, gfx803, gfx700

define amdgpu_kernel void @indices_1682(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, ptr addrspace(1) %ptr2) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = getelementptr <64 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr <64 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %p3 = getelementptr i8, ptr addrspace(1) %p1, i64 48
  %v4 = load i32, ptr addrspace(1) %p3, align 16
  %v5 = add i32 %v4, 1
  %v6 = shl i32 %v5, 3
  %v7 = trunc i32 %v6 to i16
  %v8 = sext i16 %v7 to i64
  %p9 = getelementptr inbounds i8, ptr addrspace(1) %ptr2, i64 %v8
  %v10 = load i8, ptr addrspace(1) %p9, align 1
  store i8 %v10, ptr addrspace(1) %p2, align 16
  %v11 = add i16 %v7, 0
  %p12 = getelementptr i8, ptr addrspace(1) %ptr2, i16 %v11
  %v13 = load i8, ptr addrspace(1) %p12, align 1
  %p14 = getelementptr i8, ptr addrspace(1) %p2, i64 16
  store i8 %v13, ptr addrspace(1) %p14, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
