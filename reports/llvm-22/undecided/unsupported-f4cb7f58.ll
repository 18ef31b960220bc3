; unsupported in LLVM 22.1.8: opcode v_fract_f64_e32
; ldsmith check reports/llvm-22/undecided/unsupported-f4cb7f58.ll --mcpu=gfx601 --mtriple=amdgcn-- -O2 --global-isel

define amdgpu_kernel void @clamp_4245(ptr addrspace(1) %ptr0, ptr addrspace(1) align 16 %ptr1) {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %p1 = getelementptr inbounds [16 x i8], ptr addrspace(1) %ptr0, i32 %v0
  %v2 = load <2 x double>, ptr addrspace(1) %p1, align 4
  %v3 = fadd <2 x double> %v2, %v2
  %v4 = call <2 x double> @llvm.maxnum.v2f64(<2 x double> %v3, <2 x double> <double 0.0, double 0.0>)
  %v5 = call <2 x double> @llvm.minnum.v2f64(<2 x double> %v4, <2 x double> <double 255.0, double 1.0>)
  %v6 = call <2 x double> @llvm.floor.v2f64(<2 x double> %v5)
  %v7 = sext i32 %v0 to i64
  %p8 = getelementptr inbounds [16 x i8], ptr addrspace(1) %ptr1, i64 %v7
  store <2 x double> %v6, ptr addrspace(1) %p8, align 16
  ret void
}

declare <2 x double> @llvm.floor.v2f64(<2 x double>)
declare <2 x double> @llvm.maxnum.v2f64(<2 x double>, <2 x double>)
declare <2 x double> @llvm.minnum.v2f64(<2 x double>, <2 x double>)
declare i32 @llvm.amdgcn.workitem.id.x()
