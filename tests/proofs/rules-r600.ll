; R600: what comparisons give, inline constants, slots, queues and the two forms of DOT4.

;--- true_as_float
; SETE gives 1.0 for true, and its DX10 form gives all ones.
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: proved
; IS: miscompile value AFTER `SETE *` to `SETE_DX10 *`
define amdgpu_kernel void @true_as_float(ptr addrspace(1) %out, float %a, float %b) {
  %c = fcmp oeq float %a, %b
  %r = select i1 %c, float 1.0, float 0.0
  store float %r, ptr addrspace(1) %out
  ret void
}

;--- true_as_integer
; The DX10 form compares floats, and the INT form integers.
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: proved
; IS: miscompile value AFTER `SETGT_DX10` to `SETGT`
; IS: miscompile value AFTER `SETGT_DX10` to `SETGT_INT`
define amdgpu_kernel void @true_as_integer(ptr addrspace(1) %out, float %a, float %b) {
  %c = fcmp ogt float %a, %b
  %r = sext i1 %c to i32
  store i32 %r, ptr addrspace(1) %out
  ret void
}

;--- inline_constants
; An inline constant has fixed bits, whatever reads it.
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: proved
; IS: miscompile value AFTER `PV.W, 1,` to `PV.W, 1.0,`
; IS: miscompile value AFTER `Z, 0.5` to `Z, 1.0`
; IS: proved AFTER `Z, 0.5,` to `Z, literal.x,\n1056964608(5.000000e-01), 0(0.000000e+00)`, `ALU 3,` to `ALU 4,`
define amdgpu_kernel void @inline_constants(ptr addrspace(1) %out, float %a) {
  %half = fmul float %a, 0.5
  %bits = bitcast float %half to i32
  %r = add i32 %bits, 1
  store i32 %r, ptr addrspace(1) %out
  ret void
}

;--- slots
; MULLO_INT always runs in slot T, so its result is in PS. An unused slot holds anything.
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: proved
; IS: proved AFTER `0(0.000000e+00)` to `0(0.000000e+00)\nMOV * T1.X, PS,`, `ALU 2,` to `ALU 3,`
; IS: miscompile value AFTER `0(0.000000e+00)` to `0(0.000000e+00)\nMOV * T1.X, PV.X,`, `ALU 2,` to `ALU 3,`
; IS: miscompile value AFTER `MULLO_INT * T1.X` to `MULLO_INT * T1.Y`, `0(0.000000e+00)` to `0(0.000000e+00)\nMOV * T1.X, PV.Y,`, `ALU 2,` to `ALU 3,`
; A masked result still reaches PS.
; IS: proved AFTER `MULLO_INT * T1.X` to `MULLO_INT * T1.X (MASKED)`, `0(0.000000e+00)` to `0(0.000000e+00)\nMOV * T1.X, PS,`, `ALU 2,` to `ALU 3,`
define amdgpu_kernel void @slots(ptr addrspace(1) %out, i32 %a, i32 %b) {
  %r = mul i32 %a, %b
  store i32 %r, ptr addrspace(1) %out
  ret void
}

;--- queue_pops
; OQA leaves the value in the queue and OQAP takes it out. The second queue is not modelled.
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: proved
; IS: proved AFTER `MOV * T1.X, OQAP,` to `MOV * T1.X, OQA,\nMOV * T0.W, OQAP,`, `ALU 4,` to `ALU 5,`
; IS: miscompile value AFTER `MOV * T1.X, OQAP,` to `MOV * T0.W, OQAP,\nMOV * T1.X, OQA,`, `ALU 4,` to `ALU 5,`
; IS: unsupported "OQB" AFTER `T1.X, OQAP` to `T1.X, OQBP`
define amdgpu_kernel void @queue_pops(ptr addrspace(1) %out, ptr addrspace(3) %p) {
  %r = load i32, ptr addrspace(3) %p
  store i32 %r, ptr addrspace(1) %out
  ret void
}

;--- legacy_dot
; LLVM has only the legacy DOT4. The IEEE form, which differs at zero, is not modelled.
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: proved
; IS: unsupported "DOT4_IEEE" AFTER `DOT4   T0.X` to `DOT4_IEEE   T0.X`
define amdgpu_vs void @legacy_dot(<4 x float> inreg %a, <4 x float> inreg %b) {
  %dot = call float @llvm.r600.dot4(<4 x float> %a, <4 x float> %b)
  %v = insertelement <4 x float> zeroinitializer, float %dot, i32 0
  call void @llvm.r600.store.swizzle(<4 x float> %v, i32 60, i32 1)
  ret void
}

;--- barrier_place
; WITH: -mcpu=cypress -mtriple=r600--
; IS: proved
; IS: miscompile ordering AFTER move `GROUP_BARRIER` above `LDS_WRITE`
define amdgpu_kernel void @barrier_place(ptr addrspace(1) %out, ptr addrspace(3) %p, ptr addrspace(3) %q) {
  store i32 1, ptr addrspace(3) %p
  call void @llvm.r600.group.barrier()
  %x = load i32, ptr addrspace(3) %q
  store i32 %x, ptr addrspace(1) %out
  ret void
}
