; RUN: ldsmith check %s --mcpu=juniper --mtriple=r600-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @lds_423(ptr addrspace(1) %ptr0, ptr addrspace(3) %ptr2) {
  %v5 = load volatile i64, ptr addrspace(3) %ptr2, align 8
  %v7 = trunc i64 %v5 to i32
  store i32 %v7, ptr addrspace(1) %ptr0, align 4
  ret void
}
