; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-317cfebb.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'machine-scheduler' on
; also fails with -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700; proved with -O0

define amdgpu_kernel void @buffer_21992(ptr addrspace(3) %ptr4, i64 %arg1, ptr addrspace(3) %ptr0, ptr addrspace(1) %ptr1, i32 %arg3) {
  store i32 %arg3, ptr addrspace(3) %ptr0, align 4
  %p19 = addrspacecast ptr addrspace(3) %ptr4 to ptr
  %p20 = getelementptr i8, ptr %p19, i64 4092
  %v21 = load i32, ptr %p20, align 4
  %v22 = zext i32 %v21 to i64
  %v25 = or i64 %v22, %arg1
  store i64 %v25, ptr addrspace(1) %ptr1, align 16
  ret void
}
