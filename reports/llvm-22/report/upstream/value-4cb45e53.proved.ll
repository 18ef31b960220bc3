; RUN: ldsmith check %s --mcpu=cedar --mtriple=r600-- -O2 --llc llc --expect proved
; END.

; This passes once the code of the llc on PATH is proved.

define amdgpu_kernel void @i1_20279(i32 %arg3, ptr addrspace(1) %ptr1, <9 x i32> %arg0) {
  %v6 = shufflevector <9 x i32> %arg0, <9 x i32> %arg0, <2 x i32> <i32 6, i32 7>
  %v7 = and i32 %arg3, 1
  %v8 = extractelement <2 x i32> %v6, i32 %v7
  store i32 %v8, ptr addrspace(1) %ptr1, align 4
  ret void
}
