; miscompile (stray-access) in LLVM 22.1.8: it reads bytes that need not be readable
; ldsmith check reports/llvm-22/findings/value-5641de91.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'load-store-vectorizer' on
; also fails with -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700; proved with -O0, -O1

define amdgpu_kernel void @indices_6374(ptr addrspace(1) noalias %ptr2, i32 %arg3, i32 %arg4, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4) {
  %v3 = add nuw i32 %arg3, 0
  %v4 = trunc i32 %v3 to i16
  %v5 = trunc i32 %arg4 to i16
  %v6 = add nsw i16 %v4, %v5
  %v7 = sext i16 %v6 to i64
  %p8 = getelementptr i16, ptr addrspace(1) %ptr2, i64 %v7
  %v9 = load i16, ptr addrspace(1) %p8, align 2
  store i16 %v9, ptr addrspace(1) %ptr4, align 16
  %v15 = add nuw i16 %v6, 1
  %p16 = getelementptr inbounds i16, ptr addrspace(1) %ptr2, i16 %v15
  %v17 = load i16, ptr addrspace(1) %p16, align 2
  store i16 %v17, ptr addrspace(1) %ptr3, align 16
  ret void
}
