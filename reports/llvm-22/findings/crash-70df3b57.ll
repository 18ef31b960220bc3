; crash in LLVM 22.1.8: segmentation fault in pass 'AMDGPU DAG->DAG Pattern Instruction Selection'
; ldsmith check reports/llvm-22/findings/crash-70df3b57.ll --mcpu=gfx1032 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O1, -O3, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with -O0, GlobalISel, gfx600, gfx700, gfx803, gfx900

define amdgpu_kernel void @dot4_3446(ptr addrspace(1) %ptr2, <8 x i8> %arg0, ptr addrspace(1) %ptr5, <8 x i8> %arg1) {
  %v12 = mul <8 x i8> %arg1, %arg0
  %v13 = call i8 @llvm.vector.reduce.add.v8i8(<8 x i8> %v12)
  store i8 %v13, ptr addrspace(1) %ptr2, align 4
  ret void
}

declare i8 @llvm.vector.reduce.add.v8i8(<8 x i8>)
