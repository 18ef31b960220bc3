; crash in LLVM 22.1.8: cannot select: %19:vreg_64(s64) = G_LOAD %20:vgpr(p3) :: (load (s64) from %ir.ptr0, align 4, addrspace 3)
; ldsmith check reports/llvm-22/findings/crash-7dcbabb3.ll --mcpu=gfx600 --mtriple=amdgcn-- -O3 --global-isel

define amdgpu_kernel void @lds_718(ptr addrspace(3) %ptr0, ptr addrspace(1) %ptr1) {
  %v2 = load double, ptr addrspace(3) %ptr0, align 4
  store double %v2, ptr addrspace(1) %ptr1, align 8
  ret void
}
