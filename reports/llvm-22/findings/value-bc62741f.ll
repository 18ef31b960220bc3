; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-bc62741f.ll --mcpu=gfx803 --mtriple=amdgcn-amd-amdhsa -O3
; wrong from the pass 'si-peephole-sdwa' on
; also fails with -O2, GlobalISel; proved with -O0, -O1, gfx600, gfx700, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201

define amdgpu_kernel void @bytes_1013(ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.z()
  %p0 = getelementptr [4 x i8], ptr addrspace(1) %ptr3, i32 %v0
  %v3 = load <2 x i16>, ptr addrspace(1) %p0, align 4
  %v5 = ashr <2 x i16> %v3, <i16 8, i16 8>
  store <2 x i16> %v5, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.z()
