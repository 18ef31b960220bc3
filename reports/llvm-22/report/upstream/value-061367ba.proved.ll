; RUN: ldsmith check %s --mcpu=gfx950 --mtriple=amdgcn-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @private_8307(ptr addrspace(1) align 2 %ptr0, half %arg0, half %arg1, half %arg2, half %arg3) {
  %own0 = alloca [2 x half], align 16, addrspace(5)
  store half %arg3, ptr addrspace(5) %own0, align 16
  %p2 = getelementptr inbounds i8, ptr addrspace(5) %own0, i32 2
  store half 4.0, ptr addrspace(5) %p2, align 2
  %own3 = alloca [2 x half], align 4, addrspace(5)
  call void @llvm.memcpy.p5.p5.i32(ptr addrspace(5) align 4 %own3, ptr addrspace(5) align 16 %own0, i32 4, i1 false)
  %v4 = call i32 @llvm.amdgcn.workitem.id.x()
  %v5 = and i32 %v4, 1
  %p6 = getelementptr half, ptr addrspace(5) %own3, i32 %v5
  store half %arg2, ptr addrspace(5) %p6, align 2
  %v9 = and i32 %v4, 1
  %p10 = getelementptr <2 x i8>, ptr addrspace(5) %own3, i32 %v9
  store half %arg1, ptr addrspace(5) %p10, align 2
  %v16 = or i32 %v4, 64
  %p17 = addrspacecast ptr addrspace(1) %ptr0 to ptr
  %v18 = zext i32 %v16 to i64
  %p19 = getelementptr [2 x i8], ptr %p17, i64 %v18
  store half %arg0, ptr %p19, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.memcpy.p5.p5.i32(ptr addrspace(5), ptr addrspace(5), i32, i1)
