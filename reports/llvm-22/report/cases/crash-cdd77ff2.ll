; crash in LLVM 22.1.8: segmentation fault in pass 'AMDGPU DAG->DAG Pattern Instruction Selection'
; ldsmith check cases/crash-cdd77ff2.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O1
; also fails with gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906; proved with -O0, -O2, -O3, GlobalISel, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @dot4_1462(<8 x i8> %arg0, <8 x i8> %arg1, ptr addrspace(1) %ptr0) {
  %v46 = mul <8 x i8> %arg1, %arg0
  %v47 = call i8 @llvm.vector.reduce.add.v8i8(<8 x i8> %v46)
  store i8 %v47, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i8 @llvm.vector.reduce.add.v8i8(<8 x i8>)
