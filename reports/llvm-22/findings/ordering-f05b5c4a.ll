; miscompile (ordering) in LLVM 22.1.8: a write-back is not waited for: a store that this wave has acquired is still in L2 when an atomic access tells others in the system that it is done
; ldsmith check reports/llvm-22/findings/ordering-f05b5c4a.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O1, -O3, GlobalISel, gfx950, gfx90a; proved with -O0, gfx1201, gfx1100, gfx1030, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @sync_19671(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr4) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = xor i32 %v0, 64
  %p6 = getelementptr i32, ptr addrspace(1) %ptr2, i32 %v0
  %p7 = getelementptr i32, ptr addrspace(1) %ptr2, i32 %v1
  fence acq_rel
  %v10 = load atomic i32, ptr addrspace(1) %p7 acquire, align 4
  %v11 = add i32 %v0, %v10
  fence seq_cst
  %v14 = cmpxchg ptr addrspace(1) %p6, i32 0, i32 %v11 acquire acquire
  %p16 = getelementptr i32, ptr addrspace(1) %ptr4, i32 %v0
  store i32 %v11, ptr addrspace(1) %p16, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
