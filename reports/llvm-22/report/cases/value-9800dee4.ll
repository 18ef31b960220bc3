; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-9800dee4.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with SelectionDAG

define amdgpu_kernel void @graph_4621(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr1, i64 %arg2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr <128 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr <128 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = load i64, ptr addrspace(1) %p1, align 16
  %p4 = getelementptr i8, ptr addrspace(1) %p1, i64 8
  %v5 = load i8, ptr addrspace(1) %p4, align 8
  %v6 = sext i8 %v5 to i64
  %v7 = icmp eq i64 %v3, %v6
  %v8 = zext i1 %v7 to i64
  %v9 = add i64 %arg2, %v8
  %v10 = or i64 %v9, 2
  %v11 = bitcast i64 %v10 to <2 x i32>
  %v12 = bitcast i64 %v6 to <2 x i32>
  %v13 = extractelement <2 x i32> %v12, i32 1
  %v14 = insertelement <2 x i32> %v11, i32 %v13, i32 0
  %v15 = bitcast <2 x i32> %v14 to i64
  %v16 = and i64 %v3, 63
  %v17 = ashr i64 %v10, %v16
  %v18 = lshr i64 %v15, 16
  %v19 = and i64 %v18, 4294967295
  %v20 = and i64 %v19, 63
  %v21 = xor i64 %v20, 63
  %v22 = shl i64 131072, %v21
  store i64 %v17, ptr addrspace(1) %p2, align 16
  %p23 = getelementptr i8, ptr addrspace(1) %p2, i64 8
  store i64 %v22, ptr addrspace(1) %p23, align 8
  %p24 = getelementptr i8, ptr addrspace(1) %p2, i64 16
  store i64 %v19, ptr addrspace(1) %p24, align 16
  %v25 = zext i1 %v7 to i64
  %p26 = getelementptr i8, ptr addrspace(1) %p2, i64 24
  store i64 %v25, ptr addrspace(1) %p26, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
