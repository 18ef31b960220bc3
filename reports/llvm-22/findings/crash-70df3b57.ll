; crash in LLVM 22.1.8: segmentation fault in pass 'AMDGPU DAG->DAG Pattern Instruction Selection'
; ldsmith check reports/llvm-22/findings/crash-70df3b57.ll --mcpu=gfx950 --mtriple=amdgcn-amd-amdhsa -O1
; also fails with -O2, -O3, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with -O0, GlobalISel, gfx600, gfx700, gfx803, gfx900

define amdgpu_kernel void @dot4_470(<4 x i8> %arg1, ptr addrspace(1) %ptr4, <4 x i8> %arg0) {
  %v7 = mul <4 x i8> %arg1, %arg0
  %v8 = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v7)
  store i8 %v8, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i8 @llvm.vector.reduce.add.v4i8(<4 x i8>)
