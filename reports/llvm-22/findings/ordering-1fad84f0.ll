; miscompile (ordering) in LLVM 22.1.8: a release does not wait: the LDS store on line 19 is still pending when a barrier tells others that it is done, at work-group scope; lgkmcnt(0) is missing
; ldsmith check reports/llvm-22/findings/ordering-1fad84f0.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'early-machinelicm' on
; also fails with -O1, -O3, GlobalISel, gfx950, gfx90a, gfx1201, gfx1100, gfx1030; proved with -O0, gfx906, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @sync_6154(ptr addrspace(3) %ptr5, i32 %arg1) {
entry:
  br label %block1
block1:
  %v10 = phi i32 [ 0, %entry ], [ %block1.next, %block1 ]
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  store i32 %arg1, ptr addrspace(3) %ptr5, align 4
  %block1.next = add i32 %v10, 1
  %block1.again = icmp ult i32 %block1.next, 2
  br i1 %block1.again, label %block1, label %block2
block2:
  ret void
}

declare void @llvm.amdgcn.s.barrier()
