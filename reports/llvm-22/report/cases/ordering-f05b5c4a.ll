; miscompile (ordering) in LLVM 22.1.8: a write-back is not waited for: a store that this wave has acquired is still in L2 when an atomic access tells others in the system that it is done
; ldsmith check cases/ordering-f05b5c4a.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O1, -O3, GlobalISel, gfx950, gfx90a; proved with -O0, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @sync_10153(ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr5, ptr addrspace(3) %ptr6) "amdgpu-flat-work-group-size"="1,64" {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %v0, 64
  %p9 = getelementptr i32, ptr addrspace(1) %ptr3, i32 %v1
  %v10 = load atomic i32, ptr addrspace(1) %p9 monotonic, align 4
  store i32 %v10, ptr addrspace(3) %ptr6, align 4
  fence seq_cst
  %v23 = load atomic i32, ptr addrspace(1) %p9 acquire, align 4
  store i32 %v23, ptr addrspace(1) %ptr5, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
