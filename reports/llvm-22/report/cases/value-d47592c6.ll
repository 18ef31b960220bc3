; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-d47592c6.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O0, -O1, -O3, gfx950, gfx90a; proved with GlobalISel, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @floats_11747(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [8 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v9 = load <2 x float>, ptr addrspace(1) %p0, align 8
  %v13 = fneg <2 x float> %v9
  store <2 x float> %v13, ptr addrspace(1) %ptr2, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
