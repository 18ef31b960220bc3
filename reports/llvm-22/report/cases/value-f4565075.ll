; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-f4565075.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'amdgpu-isel' on
; also fails with -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with -O0, GlobalISel

define amdgpu_kernel void @graph_16903(<2 x i32> %arg2, <2 x i32> %arg0, <2 x i32> %arg1, ptr addrspace(1) %ptr1) {
entry:
  %v6 = call { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow.v2i32(<2 x i32> %arg2, <2 x i32> %arg0)
  %v7 = extractvalue { <2 x i32>, <2 x i1> } %v6, 1
  %v9 = add <2 x i32> %arg1, <i32 -1720492240, i32 -1720492240>
  %v13 = zext <2 x i1> %v7 to <2 x i32>
  %v14 = call { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow.v2i32(<2 x i32> %v9, <2 x i32> %v13)
  %v15 = extractvalue { <2 x i32>, <2 x i1> } %v14, 1
  store <2 x i1> %v15, ptr addrspace(1) %ptr1, align 4
  ret void
}

declare { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow.v2i32(<2 x i32>, <2 x i32>)
