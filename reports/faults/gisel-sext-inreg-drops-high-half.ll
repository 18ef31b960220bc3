; A uniform sign extension from 60 to 64 bits gives `s_bfe_i64` only the lower half of its source.
; ldsmith check reports/faults/gisel-sext-inreg-drops-high-half.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: value-1413f708
; impact: low

define amdgpu_kernel void @chains_9789(ptr addrspace(1) %ptr18, i64 %arg0, i64 %arg1) {
entry:
  %v6 = add i64 %arg0, %arg1
  %v7 = shl i64 %v6, 4
  %v8 = ashr i64 %v7, 4
  store i64 %v8, ptr addrspace(1) %ptr18, align 4
  ret void
}
