; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-0b750161.ll --mcpu=gfx810 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; wrong from the pass 'si-peephole-sdwa' on
; also fails with -O3, SelectionDAG, gfx803; proved with -O0, -O1, gfx600, gfx700, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

@bytes_9842.lds0 = internal addrspace(3) global [5120 x i8] undef, align 4

define amdgpu_kernel void @bytes_9842(ptr addrspace(1) %ptr0, i32 %arg1, ptr addrspace(1) %ptr2) "amdgpu-flat-work-group-size"="1,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr [4 x i8], ptr addrspace(3) @bytes_9842.lds0, i32 %v0
  %p2 = getelementptr i8, ptr addrspace(3) %p1, i32 4096
  %v3 = load <2 x i16>, ptr addrspace(3) %p2, align 4
  %v4 = ashr <2 x i16> %v3, <i16 8, i16 8>
  %p5 = addrspacecast ptr addrspace(1) %ptr0 to ptr
  %v6 = sext i32 %v0 to i64
  %p7 = getelementptr [1 x i8], ptr %p5, i64 %v6
  %v8 = load i1, ptr %p7, align 1
  %v9 = select i1 %v8, <2 x i16> %v4, <2 x i16> %v4
  %v10 = and i32 %arg1, 1
  %p11 = getelementptr [4 x i8], ptr addrspace(1) %ptr2, i32 %v10
  %p12 = getelementptr i8, ptr addrspace(1) %p11, i64 2097152
  store <2 x i16> %v9, ptr addrspace(1) %p12, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
