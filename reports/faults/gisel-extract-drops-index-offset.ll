; Two `extractelement`s from `<8 x double>` in VGPRs, at the uniform indices `i` and `i + 1`, both read element `i`.
; ldsmith check reports/faults/gisel-extract-drops-index-offset.ll --mcpu=gfx1034 --mtriple=amdgcn-amd-amdhsa -O2 --global-isel
; no public report found
; id: value-a889639c
; impact: low

define amdgpu_kernel void @f(ptr addrspace(1) %out, ptr addrspace(3) %in, i32 %n) {
  %v = load <8 x double>, ptr addrspace(3) %in, align 64
  %i = and i32 %n, 3
  %j = add i32 %i, 1
  %x = extractelement <8 x double> %v, i32 %i
  %y = extractelement <8 x double> %v, i32 %j
  %low = insertelement <2 x double> zeroinitializer, double %x, i32 0
  %pair = insertelement <2 x double> %low, double %y, i32 1
  store <2 x double> %pair, ptr addrspace(1) %out, align 16
  ret void
}
