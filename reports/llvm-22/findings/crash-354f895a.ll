; crash in LLVM 22.1.8: unable to legalize instruction: G_STORE %36:_(<3 x s65>), %37:_(p3) :: (store (<3 x s65>) into `ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @llvm.amdgcn.kernel.branch_33.lds, i32 3)`, align 1, !alias.scope !4, !noalias !1, addrspace 3)
; ldsmith check reports/llvm-22/findings/crash-354f895a.ll --mcpu=gfx1036 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; also fails with -O0, -O1, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with SelectionDAG

@branch_33.lds0 = internal addrspace(3) global [5 x i8] undef, align 4
@branch_33.lds1 = internal addrspace(3) global [35 x i8] undef, align 1

define amdgpu_kernel void @branch_33(i32 %arg1, ptr addrspace(1) align 32 %ptr2) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p3 = getelementptr i8, ptr addrspace(3) @branch_33.lds0, i32 1
  %v4 = load i32, ptr addrspace(3) %p3, align 1
  %v5 = icmp ult i32 %v0, %v4
  br i1 %v5, label %then, label %else
then:
  %p6 = getelementptr [32 x i8], ptr addrspace(1) %ptr2, i32 %arg1
  %p7 = getelementptr i8, ptr addrspace(1) %p6, i64 1
  %v8 = load <3 x i65>, ptr addrspace(1) %p7, align 1
  br label %join
else:
  br label %join
join:
  %v9 = phi <3 x i65> [ %v8, %then ], [ <i65 -17, i65 4095862196538732072, i65 71777214294654720>, %else ]
  %p10 = getelementptr i8, ptr addrspace(3) @branch_33.lds1, i32 3
  store <3 x i65> %v9, ptr addrspace(3) %p10, align 1
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
