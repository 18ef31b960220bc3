; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-61c58876.ll --mcpu=gfx1201 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; wrong from the pass 'amdgpu-annotate-uniform' on
; proved with SelectionDAG

define amdgpu_kernel void @flow_5492(ptr addrspace(1) noalias %ptr0, ptr addrspace(1) noalias %ptr1, i8 %arg2, i32 %arg3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p1 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr inbounds <64 x i8>, ptr addrspace(1) %ptr1, i32 %v0
  %v3 = load i32, ptr addrspace(1) %p1, align 16
  %v4 = sext i8 %arg2 to i32
  %p5 = getelementptr inbounds i8, ptr addrspace(1) %p1, i64 4
  %v6 = load i32, ptr addrspace(1) %p5, align 4
  %v7 = sub i32 %v4, %arg3
  %v8 = sub i32 16776960, %v7
  %v9 = icmp sle i32 %v3, %v8
  br i1 %v9, label %join1, label %then1
then1:
  %v10 = and i32 %arg3, 65
  %v11 = or i32 %v10, %v8
  br i1 %v9, label %else2, label %then2
then2:
  %v12 = zext i1 %v9 to i32
  %v13 = sub i32 %v8, %v12
  store i32 %v8, ptr addrspace(1) %p2, align 16
  br label %join2
else2:
  %v14 = add i32 %v11, %v6
  %v15 = add i32 %v6, %v14
  %p16 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 4
  store i32 %v15, ptr addrspace(1) %p16, align 4
  br label %join2
join2:
  %v17 = phi i32 [ %v13, %then2 ], [ %v15, %else2 ]
  %p18 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 8
  store i32 %arg3, ptr addrspace(1) %p18, align 8
  br label %join1
join1:
  %v19 = phi i32 [ %v8, %entry ], [ -16776961, %join2 ]
  %v20 = sub i32 %v3, %v19
  %p21 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 12
  store i32 %v8, ptr addrspace(1) %p21, align 4
  %p22 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 16
  store i32 %v20, ptr addrspace(1) %p22, align 16
  %v23 = sext i1 %v9 to i32
  %p24 = getelementptr inbounds i8, ptr addrspace(1) %p2, i64 20
  store i32 %v23, ptr addrspace(1) %p24, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
