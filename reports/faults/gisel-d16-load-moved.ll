; A d16 load is built where its value is inserted, so it passes a store, and a volatile load is made twice.
; ldsmith check reports/faults/gisel-d16-load-moved.ll --mcpu=gfx1152 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; public report: https://github.com/llvm/llvm-project/pull/220580
; id: value-a34fb195
; impact: low

define amdgpu_kernel void @halves_4982(ptr addrspace(1) %ptr5, ptr addrspace(1) %ptr6, ptr addrspace(1) %ptr7, ptr addrspace(1) %ptr8) {
  %v5 = load i8, ptr addrspace(1) %ptr8, align 1
  store i16 -1, ptr addrspace(1) %ptr7, align 1
  %v7 = zext i8 %v5 to i16
  %v9 = load <2 x half>, ptr addrspace(1) %ptr6, align 4
  %v10 = bitcast i16 %v7 to half
  %v11 = insertelement <2 x half> %v9, half %v10, i32 0
  store <2 x half> %v11, ptr addrspace(1) %ptr5, align 4
  ret void
}
