; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-4d996cf2.ll --mcpu=gfx1013 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'machine-scheduler' on
; also fails with -O1, -O3, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with -O0

define amdgpu_kernel void @buffer_5071(ptr addrspace(3) %ptr3, ptr addrspace(1) %ptr0, ptr addrspace(3) %ptr1, <4 x i32> %arg2) {
  %p8 = addrspacecast ptr addrspace(3) %ptr3 to ptr
  %p9 = getelementptr i8, ptr %p8, i64 6
  store <4 x i32> %arg2, ptr %p9, align 2
  %v12 = load <4 x i32>, ptr addrspace(3) %ptr1, align 4
  store <4 x i32> %v12, ptr addrspace(1) %ptr0, align 4
  ret void
}
