; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check cases/value-4cb45e53.ll --mcpu=cedar --mtriple=r600-- -O2
; wrong from the pass 'machine-scheduler' on
; also fails with -O1, -O3, redwood, cayman; proved with -O0

define amdgpu_kernel void @i1_20279(i32 %arg3, ptr addrspace(1) %ptr1, <9 x i32> %arg0) {
  %v6 = shufflevector <9 x i32> %arg0, <9 x i32> %arg0, <2 x i32> <i32 6, i32 7>
  %v7 = and i32 %arg3, 1
  %v8 = extractelement <2 x i32> %v6, i32 %v7
  store i32 %v8, ptr addrspace(1) %ptr1, align 4
  ret void
}
