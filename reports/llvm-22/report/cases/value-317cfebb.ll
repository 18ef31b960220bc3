; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-317cfebb.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O1
; wrong from the pass 'postmisched' on
; also fails with gfx1100; proved with -O0, -O2, -O3, GlobalISel, gfx942, gfx950, gfx90a, gfx1030, gfx906, gfx900, gfx803, gfx700

define amdgpu_kernel void @buffer_4518(ptr addrspace(3) %ptr1, i16 %arg1, ptr addrspace(3) %ptr4, i16 %arg2) "amdgpu-flat-work-group-size"="1,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v5 = sub i32 0, %v0
  %p6 = addrspacecast ptr addrspace(3) %ptr1 to ptr
  %v7 = sext i32 %v5 to i64
  %p8 = getelementptr [2 x i8], ptr %p6, i64 %v7
  store i16 %arg2, ptr %p8, align 2
  store i16 %arg1, ptr addrspace(3) %ptr4, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
