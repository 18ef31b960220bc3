; A uniform compare that feeds a borrow and a mask is emitted twice, and the first marks SCC dead although `s_cselect` reads it.
; ldsmith check reports/faults/scc-marked-dead.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 -verify-machineinstrs --llc=target/llvm-24/iree-lld
; no public report found
; id: crash-7fbe20a2
; impact: high

define amdgpu_kernel void @carries_4407(i32 %arg2, i32 %arg3, ptr addrspace(1) %ptr3, i32 %arg0) {
entry:
  %v3 = icmp eq i32 %arg3, 8388608
  %v6 = zext i1 %v3 to i32
  %v7 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %arg2, i32 %v6)
  %v9 = extractvalue { i32, i1 } %v7, 0
  %v12 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v9, i32 %arg0)
  %v14 = extractvalue { i32, i1 } %v12, 0
  %v16 = sext i1 %v3 to i32
  %v17 = and i32 %v14, %v16
  store i32 %v17, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32)
