; miscompile (stray-access) in LLVM 22.1.8: it reads bytes that need not be readable
; ldsmith check cases/value-5958e897.ll --mcpu=gfx942 --mtriple=amdgcn-amd-amdhsa -O2
; wrong from the pass 'si-peephole-sdwa' on
; also fails with -O3, gfx950, gfx90a, gfx906, gfx900; proved with -O0, -O1, GlobalISel, gfx1201, gfx1100, gfx1030, gfx700, gfx600

define amdgpu_kernel void @real_8555(ptr addrspace(1) %x, ptr addrspace(1) %y) {
entry:
  %_0 = call i32 @llvm.amdgcn.workgroup.id.x()
  %mul = shl i32 %_0, 8
  %_1 = call i32 @llvm.amdgcn.workitem.id.x()
  %add = add i32 %mul, %_1
  %idxprom13 = sext i32 %add to i64
  %m1.v0 = trunc i64 %idxprom13 to i16
  %m1.v1 = ashr i16 %m1.v0, 8
  %m1.v2 = zext i16 %m1.v1 to i64
  %arrayidx14 = getelementptr i32, ptr addrspace(1) %x, i64 %m1.v2
  %_6 = load i32, ptr addrspace(1) %arrayidx14, align 4
  %m3.v0 = trunc i64 %idxprom13 to i32
  %m3.v1 = zext i32 %m3.v0 to i64
  %m0.v0 = icmp sge i64 %m3.v1, %m3.v1
  %m0.v1 = select i1 %m0.v0, i64 %idxprom13, i64 %idxprom13
  %arrayidx19 = getelementptr i32, ptr addrspace(1) %y, i64 %m0.v1
  store i32 %_6, ptr addrspace(1) %arrayidx19, align 8
  ret void
}

declare i32 @llvm.amdgcn.workgroup.id.x()
declare i32 @llvm.amdgcn.workitem.id.x()
