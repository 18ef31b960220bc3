; miscompile (stray-access) in LLVM 22.1.8: it writes bytes that the IR does not write
; ldsmith check reports/llvm-22/findings/stray-access-fa777cb7.ll --mcpu=gfx600 --mtriple=amdgcn-- -O3
; also fails with -O0, -O1, -O2, gfx700, gfx803, gfx900, gfx906, gfx942, gfx1030, gfx1100, gfx1201; proved with GlobalISel

define amdgpu_kernel void @branch_288(ptr addrspace(1) %ptr0, ptr addrspace(6) %ptr4, i32 %arg1, i32 %arg2) {
head:
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p0 = getelementptr [4 x i8], ptr addrspace(6) %ptr4, i32 %v0
  %v10 = load i32, ptr addrspace(6) %p0, align 4
  %v11 = icmp sge i32 %arg1, %v10
  br i1 %v11, label %then, label %join
then:
  store i32 %arg2, ptr addrspace(1) %ptr0, align 4
  br label %join
join:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
