; unsupported in LLVM 22.1.8: opcode v_sub_u32_dpp
; ldsmith check cases/unsupported-2efd526a.ll --mcpu=gfx803 --mtriple=amdgcn-- -O2 --global-isel

@lanes_10837.lds0 = internal addrspace(3) global [4 x i8] undef, align 2

define amdgpu_kernel void @lanes_10837(ptr addrspace(1) %ptr0) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = load i32, ptr addrspace(3) @lanes_10837.lds0, align 2
  %v1 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %v0, i32 %v0, i32 257, i32 15, i32 15, i1 false)
  %v2 = add i32 %v1, %v0
  %v3 = call i32 @llvm.amdgcn.update.dpp.i32(i32 8388608, i32 %v2, i32 52, i32 15, i32 15, i1 true)
  %v4 = sub i32 %v3, %v0
  %v5 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %v2, i32 %v4, i32 274, i32 15, i32 15, i1 false)
  %v6 = or i32 %v5, %v0
  %v7 = call i32 @llvm.amdgcn.workitem.id.x()
  %p8 = addrspacecast ptr addrspace(1) %ptr0 to ptr
  %p9 = getelementptr inbounds [4 x i8], ptr %p8, i32 %v7
  %p10 = getelementptr inbounds i8, ptr %p9, i64 5
  store i32 %v6, ptr %p10, align 1
  ret void
}

declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32, i32, i32, i1)
declare i32 @llvm.amdgcn.workitem.id.x()
