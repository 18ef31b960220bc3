; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-243d4f93.ll --mcpu=cypress --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, redwood, cayman

define amdgpu_kernel void @i1_701(<7 x i1> %arg0, ptr addrspace(1) %ptr0) {
  store <7 x i1> %arg0, ptr addrspace(1) %ptr0, align 4
  ret void
}
