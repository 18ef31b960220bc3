; miscompile (addressing) in LLVM 22.1.8: the address is not a multiple of 4
; ldsmith check reports/llvm-22/findings/addressing-e541ba05.ll --mcpu=gfx1200 --mtriple=amdgcn-- -O2

define amdgpu_kernel void @clamp_121(ptr addrspace(1) %ptr7, ptr addrspace(1) %ptr8) {
  %v4 = load volatile <2 x float>, ptr addrspace(1) %ptr8, align 2
  store <2 x float> %v4, ptr addrspace(1) %ptr7, align 4
  ret void
}
