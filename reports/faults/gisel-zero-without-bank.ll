; The upper half of an `xor` of two values extended to `i64` is folded to a zero that has no register bank and cannot be selected.
; ldsmith check reports/faults/gisel-zero-without-bank.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel --llc=target/llvm-24/iree-lld
; public report: https://github.com/llvm/llvm-project/pull/216270
; id: crash-a248528c
; impact: low

define amdgpu_kernel void @carries_6353(ptr addrspace(1) %ptr0, i64 %arg2, ptr addrspace(1) %ptr3) {
entry:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr <128 x i8>, ptr addrspace(1) %ptr0, i32 %v0
  %v3 = load i16, ptr addrspace(1) %p1, align 16
  %v4 = zext i16 %v3 to i64
  %p5 = getelementptr i8, ptr addrspace(1) %p1, i64 8
  %v6 = load i32, ptr addrspace(1) %p5, align 8
  %v7 = zext i32 %v6 to i64
  %v8 = icmp sgt i64 %arg2, %v7
  %v9 = zext i1 %v8 to i64
  %v10 = xor i64 %v4, %v9
  store i64 %v10, ptr addrspace(1) %ptr3, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
