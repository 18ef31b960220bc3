; unknown in LLVM 22.1.8: no source says what a misaligned access does on R600
; ldsmith check reports/llvm-22/undecided/unknown-c5f1e607.ll --mcpu=redwood --mtriple=r600-- -O2

@i1_5462.lds0 = internal addrspace(3) global [8192 x i8] undef, align 4

@i1_5462.lds1 = internal addrspace(3) global [4096 x i8] undef, align 4

define amdgpu_kernel void @i1_5462(ptr addrspace(1) align 8 %ptr0, ptr addrspace(1) %done1) {
  %v0 = call i32 @llvm.r600.read.tidig.y()
  %p1 = getelementptr [8 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %p2 = getelementptr [8 x i8], ptr addrspace(3) @i1_5462.lds0, i32 %v0
  %v3 = load <17 x i1>, ptr addrspace(1) %p1, align 8
  %p4 = getelementptr i8, ptr addrspace(1) %p1, i64 3
  %v5 = load <17 x i1>, ptr addrspace(1) %p4, align 1
  %p6 = getelementptr [4 x i8], ptr addrspace(3) @i1_5462.lds1, i32 %v0
  %v7 = load <17 x i1>, ptr addrspace(3) %p6, align 4
  %v8 = xor <17 x i1> %v3, %v7
  store volatile <17 x i1> %v8, ptr addrspace(3) %p2, align 4
  %p9 = getelementptr i8, ptr addrspace(3) %p2, i32 3
  store <17 x i1> %v5, ptr addrspace(3) %p9, align 1
  call void @llvm.r600.group.barrier()
  store i32 1, ptr addrspace(1) %done1, align 4
  ret void
}

declare i32 @llvm.r600.read.tidig.y()
declare void @llvm.r600.group.barrier()
