; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

@clamp_9325.lds0 = internal addrspace(3) global [12 x i8] undef, align 4

define amdgpu_kernel void @clamp_9325(ptr %ptr0, ptr addrspace(3) %ptr1, i32 %arg2) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = zext i32 %v0 to i64
  %p2 = getelementptr [16 x i8], ptr %ptr0, i64 %v1
  %p3 = getelementptr i8, ptr %p2, i64 2
  %v4 = load <3 x float>, ptr %p3, align 2
  %v5 = and i32 %v0, 1
  %v6 = extractelement <3 x float> %v4, i32 %v5
  %p7 = addrspacecast ptr addrspace(3) %ptr1 to ptr
  %p8 = getelementptr [4 x i8], ptr %p7, i32 %v0
  %v9 = load float, ptr %p8, align 1
  %v10 = fcmp ugt float %v6, %v9
  %v11 = select i1 %v10, float %v6, float %v9
  %v12 = fcmp olt float %v11, 1.0
  %v13 = select i1 %v12, float %v11, float 1.0
  %v14 = xor i32 %arg2, %v0
  %v15 = add i32 %v14, -1024
  %p16 = getelementptr [4 x i8], ptr addrspace(3) @clamp_9325.lds0, i32 %v15
  %p17 = getelementptr i8, ptr addrspace(3) %p16, i32 1
  store float %v13, ptr addrspace(3) %p17, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
