; unknown in LLVM 22.1.8: the solver ran out of time
; ldsmith check reports/llvm-22/undecided/unknown-8e43c6ab.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O0

define amdgpu_kernel void @graph_18503(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, <2 x i16> %arg2, <2 x i16> %arg3, <2 x i16> %arg4) "amdgpu-flat-work-group-size"="1,64" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = bitcast <2 x i16> %arg4 to <4 x i8>
  %v4 = bitcast <2 x i16> %arg3 to <4 x i8>
  %v5 = shufflevector <4 x i8> %v3, <4 x i8> %v4, <4 x i32> <i32 0, i32 6, i32 4, i32 6>
  %v6 = bitcast <4 x i8> %v5 to <2 x i16>
  %v7 = add <2 x i16> %v6, %arg3
  %v8 = bitcast <2 x i16> %v7 to <4 x i8>
  %v9 = bitcast <2 x i16> %arg2 to <4 x i8>
  %v10 = add <4 x i8> %v8, %v9
  %v11 = bitcast <4 x i8> %v10 to <2 x i16>
  %v12 = add <2 x i16> %v11, %v7
  %v13 = and <2 x i16> %v12, %arg3
  %v14 = call <2 x i16> @llvm.ctpop.v2i16(<2 x i16> %v13)
  store <2 x i16> %v14, ptr addrspace(1) %p2, align 16
  ret void
}

declare <2 x i16> @llvm.ctpop.v2i16(<2 x i16>)
declare i32 @llvm.amdgcn.workitem.id.x()
