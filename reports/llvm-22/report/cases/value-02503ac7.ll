; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-02503ac7.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'si-fold-operands' on
; also fails with -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600; proved with -O0

define amdgpu_kernel void @logic_362(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr <128 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %v3 = load <2 x i32>, ptr addrspace(1) %p1, align 16
  %v5 = or <2 x i32> %v3, <i32 64, i32 -1>
  store <2 x i32> %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
