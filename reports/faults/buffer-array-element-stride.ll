; A load of `[2 x <3 x i32>]` through a buffer pointer takes the elements to be 12 bytes apart, not 16.
; ldsmith check reports/faults/buffer-array-element-stride.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; public report: https://github.com/llvm/llvm-project/pull/202530
; id: value-24d85163
; impact: medium

define amdgpu_kernel void @second_element(ptr addrspace(7) %in, ptr addrspace(1) %out) {
  %array = load [2 x <3 x i32>], ptr addrspace(7) %in, align 16
  %second = extractvalue [2 x <3 x i32>] %array, 1
  store <3 x i32> %second, ptr addrspace(1) %out, align 16
  ret void
}
