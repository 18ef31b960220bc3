; `umax(a, b) - umin(a, b)` of `i64` gives the signed distance where `a` is `b` less a constant.
; ldsmith check reports/faults/unsigned-distance-taken-as-signed.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; no public report found
; id: value-b70010db
; impact: medium

define amdgpu_kernel void @graph_20332(ptr addrspace(1) %ptr2, i64 %arg0) {
entry:
  %v5 = and i64 %arg0, 16777215
  %v10 = call i64 @llvm.ssub.sat.i64(i64 %v5, i64 34359738367)
  %v11 = call i64 @llvm.umax.i64(i64 %v10, i64 %v5)
  %v12 = call i64 @llvm.umin.i64(i64 %v10, i64 %v5)
  %v13 = sub i64 %v11, %v12
  store i64 %v13, ptr addrspace(1) %ptr2, align 16
  ret void
}

declare i64 @llvm.ssub.sat.i64(i64, i64)
declare i64 @llvm.umax.i64(i64, i64)
declare i64 @llvm.umin.i64(i64, i64)
