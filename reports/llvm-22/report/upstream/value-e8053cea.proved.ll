; RUN: ldsmith check %s --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @graph_20788(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr3, <2 x i32> %arg0) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr <64 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %v3 = load <2 x i8>, ptr addrspace(1) %p1, align 16
  %v4 = sext <2 x i8> %v3 to <2 x i16>
  %v10 = zext <2 x i16> %v4 to <2 x i32>
  %v11 = sub <2 x i32> %arg0, %v10
  store <2 x i32> %v11, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
