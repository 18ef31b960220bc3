; unknown in LLVM 22.1.8: the answer depends on which loads of some bytes are the volatile ones
; ldsmith check cases/unknown-8a1220ee.ll --mcpu=gfx1100 --mtriple=amdgcn-amd-amdhsa -O1

@lds_4326.lds0 = internal addrspace(3) global [544 x i8] undef, align 8

define amdgpu_kernel void @lds_4326(i32 %arg0, ptr addrspace(1) %ptr1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %p1 = getelementptr [8 x i8], ptr addrspace(3) @lds_4326.lds0, i32 %arg0
  %p2 = getelementptr i8, ptr addrspace(3) %p1, i32 66056
  %v3 = load volatile <2 x i32>, ptr addrspace(3) %p2, align 8
  %p4 = getelementptr i8, ptr addrspace(3) %p1, i32 66056
  %v5 = load <2 x i32>, ptr addrspace(3) %p4, align 8
  %p6 = getelementptr i8, ptr addrspace(3) %p1, i32 65544
  %v7 = load <2 x i32>, ptr addrspace(3) %p6, align 8
  %v8 = sub <2 x i32> %v5, %v7
  %p9 = getelementptr inbounds [8 x i8], ptr addrspace(1) %ptr1, i32 %v0
  store <2 x i32> %v3, ptr addrspace(1) %p9, align 8
  %p10 = getelementptr inbounds i8, ptr addrspace(1) %p9, i64 8
  store <2 x i32> %v8, ptr addrspace(1) %p10, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
