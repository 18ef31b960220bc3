; An SDWA operand is folded into the addition of uadd.sat, and the clamp is lost.
; ldsmith check reports/faults/sdwa-drops-uadd-sat-clamp.ll --mcpu=gfx810 --mtriple=amdgcn-- -O2
; no public report found

define amdgpu_kernel void @dot4_985(ptr addrspace(1) %ptr4, ptr addrspace(1) %ptr5) {
  %v2 = load <2 x i16>, ptr addrspace(1) %ptr5, align 1
  %v5 = extractelement <2 x i16> %v2, i32 0
  %v6 = trunc i16 %v5 to i8
  %v7 = sext i8 %v6 to i32
  %v16 = call i32 @llvm.uadd.sat.i32(i32 %v7, i32 -440000753)
  store i32 %v16, ptr addrspace(1) %ptr4, align 4
  ret void
}

declare i32 @llvm.uadd.sat.i32(i32, i32)
