; crash in LLVM 22.1.8: segmentation fault in pass 'AMDGPU DAG->DAG Pattern Instruction Selection'
; ldsmith check cases/crash-cdd77ff2.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; also fails with -O1, -O3, gfx950, gfx90a, gfx1201, gfx1100, gfx1030, gfx906; proved with -O0, GlobalISel, gfx900, gfx803, gfx700, gfx600

define amdgpu_kernel void @dot4_489(<4 x i8> %arg3, ptr addrspace(1) %ptr0, <4 x i8> %arg1) {
  %v25 = mul <4 x i8> %arg3, %arg1
  %v26 = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v25)
  store i8 %v26, ptr addrspace(1) %ptr0, align 4
  ret void
}

declare i8 @llvm.vector.reduce.add.v4i8(<4 x i8>)
