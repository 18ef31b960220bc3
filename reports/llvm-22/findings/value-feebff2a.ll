; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-feebff2a.ll --mcpu=gfx704 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; wrong from the pass 'codegenprepare' on
; also fails with -O1, -O3, gfx600, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with SelectionDAG

define amdgpu_kernel void @branch_10708(ptr addrspace(1) %ptr0) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.y()
  %v1 = icmp ult i32 %v0, 255
  br i1 %v1, label %then, label %else
then:
  br label %join
else:
  br label %join
join:
  %v2 = phi i32 [ -1, %then ], [ -256, %else ]
  store i32 %v2, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.y()
