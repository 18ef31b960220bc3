; With true16, the peephole optimizer folds a constant into a `half` multiply-add and leaves an operand in the wrong register class.
; ldsmith check reports/faults/true16-fma-literal-register-class.ll --mcpu=gfx1151 --mtriple=amdgcn-amd-amdhsa -O2 -verify-machineinstrs --llc=target/llvm-24/iree-lld
; no public report found
; id: crash-8cd7380d
; impact: high

define amdgpu_kernel void @clamp_18966(ptr addrspace(1) %ptr0, ptr addrspace(1) %ptr5, half %arg0) {
  %v0 = load half, ptr addrspace(1) %ptr0, align 2
  %v2 = fneg half 0.25
  %v3 = call half @llvm.fma.f16(half %v0, half %v2, half %arg0)
  store half %v3, ptr addrspace(1) %ptr5, align 4
  ret void
}

declare half @llvm.fma.f16(half, half, half)
