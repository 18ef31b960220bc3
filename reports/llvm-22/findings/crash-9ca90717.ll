; crash in LLVM 22.1.8: Cannot select: ch = seteq in pass 'Unnamed pass: implement Pass::getPassName()'
; ldsmith check reports/llvm-22/findings/crash-9ca90717.ll --mcpu=sumo --mtriple=r600-- -O0
; also fails with rv770, redwood, cayman; proved with -O1, -O2, -O3

define amdgpu_kernel void @lds_4786(i32 %arg0, ptr addrspace(3) %ptr1, i32 %arg2, ptr addrspace(4) %ptr5, i1 %arg6, <3 x i64> %arg7, ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr2, ptr addrspace(1) %ptr3, ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr6, <3 x i16> %arg1) {
  store <3 x i16> %arg1, ptr addrspace(1) %ptr6, align 8
  %v10 = load <3 x i16>, ptr addrspace(1) %ptr4, align 4
  %v15 = load <3 x i32>, ptr addrspace(1) %ptr3, align 4
  %v16 = zext <3 x i32> %v15 to <3 x i64>
  %v20 = select i1 %arg6, <3 x i64> %v16, <3 x i64> %arg7
  store <3 x i64> %v20, ptr addrspace(1) %ptr2, align 16
  store <3 x i16> %v10, ptr addrspace(1) %ptr0, align 16
  ret void
}
