; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-6a91e7cf.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --opt
; also fails with -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with -O0, SelectionDAG

define amdgpu_kernel void @graph_11533(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr <128 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %v3 = load i64, ptr addrspace(1) %p1, align 16
  %v11 = ashr i64 %v3, 24
  %v12 = and i64 %v11, 4294967295
  store i64 %v12, ptr addrspace(1) %ptr2, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
