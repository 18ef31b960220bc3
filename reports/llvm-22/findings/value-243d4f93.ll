; miscompile (value) in LLVM 22.1.8: it leaves a wrong value in memory
; ldsmith check reports/llvm-22/findings/value-243d4f93.ll --mcpu=juniper --mtriple=r600-- -O2
; also fails with -O0, -O1, -O3, redwood, cayman

define amdgpu_kernel void @i1_7(<6 x i1> %arg0, ptr addrspace(1) %ptr5) {
  store <6 x i1> %arg0, ptr addrspace(1) %ptr5, align 4
  ret void
}
