; R600: groups, constants, exports and memory. What follows AFTER is read from the text, and the
; compiler's own code from its object.

;--- constants
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=cayman
; WITH: -mtriple=r600-- -mcpu=r600
; WITH: -mtriple=r600-- -mcpu=rv770
; WITH: llc-15 -mtriple=r600-- -mcpu=redwood
; WITH: llc-19 -mtriple=r600-- -mcpu=barts
; IS: proved
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: proved "does not show the type and base" AFTER `T0.X, KC1[1].Y` to `KC1[1].Y, T0.X`
; IS: miscompile value AFTER `KC0[17].Z` to `KC0[16].Z`
; IS: miscompile value AFTER `KC1[1].Y` to `KC1[1].X`
; IS: miscompile value AFTER `CB2:32-64` to `CB2:16-48`
; IS: miscompile value AFTER `CB2:32-64` to `CB3:32-64`
; IS: proved "type and base" AFTER `CB2:32-64` to `CB2:48-64`, `KC0[17].Z` to `KC0[1].Z`
; IS: miscompile addressing "outside the rows" AFTER `CB2:32-64` to `CB2:32-48`
; IS: miscompile encoding "lines of 16 rows" AFTER `CB2:32-64` to `CB2:33-65`
; IS: miscompile value AFTER `-PV.W` to `-PV.Z`
; IS: miscompile value AFTER `-PV.W` to `PS`
; IS: miscompile value AFTER `-PV.W` to `PV.W`
; IS: miscompile value AFTER `T0.X, PV.W` to `T0.X (MASKED), PV.W`
; IS: miscompile value AFTER `T0.X, PV.W` to `T0.X * 2.0, PV.W`
; IS: miscompile value AFTER `MUL_IEEE *` to `MUL_IEEE_SAT *`
; IS: miscompile value AFTER `MUL_IEEE *` to `MUL NON-IEEE *`
; A masked result still reaches PV, but T0.W is read again.
; IS: miscompile value AFTER `T0.W, T0.Y` to `T0.W (MASKED), T0.Y`
; IS: miscompile encoding "no such modifier" AFTER `T1.W, T0.X` to `T1.W (MASKED), T0.X`
; IS: miscompile value AFTER `T0.X_01` to `T0.X_10`
; IS: miscompile value AFTER `T0.X_01` to `T0.Y_01`
; IS: miscompile value AFTER `T0.X_01` to `T0.X__1`
; IS: proved "type and base" AFTER `T0.X_01` to `T0.XW01`
; Sources are read before any result of their group is written.
; IS: miscompile value AFTER `ADD *` to `ADD  `
; IS: miscompile encoding "ends inside a group" AFTER `MUL_IEEE *` to `MUL_IEEE  `
; IS: miscompile encoding "counts 2 lines" AFTER `ALU 2,` to `ALU 1,`
; IS: miscompile encoding "no end" AFTER drop `CF_END`
; PV does not outlast its clause.
; IS: miscompile value AFTER `ALU 2, @4, KC0[CB2:32-64], KC1[CB0:0-32]` to `ALU 1, @4, KC0[CB2:32-64], KC1[CB0:0-32]\nALU 0, @6, KC0[], KC1[]`, `  MUL_IEEE` to `ALU clause starting at 6:\nMUL_IEEE`
; IS: unsupported "MAX4" AFTER `MUL_IEEE` to `MAX4`
define amdgpu_ps void @constants(<4 x float> inreg %in) {
  %near = load float, ptr addrspace(8) inttoptr (i32 20 to ptr addrspace(8))
  %far = load float, ptr addrspace(10) inttoptr (i32 792 to ptr addrspace(10))
  %x = extractelement <4 x float> %in, i32 0
  %y = extractelement <4 x float> %in, i32 1
  %a = fmul float %x, %near
  %b = fadd float %y, %far
  %c = fsub float %a, %b
  %d = fmul float %c, %b
  %v = insertelement <4 x float> <float undef, float undef, float 0.0, float 1.0>, float %d, i32 0
  call void @llvm.r600.store.swizzle(<4 x float> %v, i32 0, i32 0)
  ret void
}
declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)

;--- dot
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=cayman
; WITH: -mtriple=r600-- -mcpu=r600
; WITH: -mtriple=r600-- -mcpu=rv770
; IS: proved
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: proved "type and base" AFTER `T0.Y (MASKED), T0.Y, T1.Y` to `T0.Y (MASKED), T1.Y, T0.Y`
; IS: miscompile value AFTER `T0.Y (MASKED), T0.Y, T1.Y` to `T0.Y (MASKED), T0.Y, -T1.Y`
; IS: miscompile value AFTER `T0.Y, PV.X` to `T0.Y, PV.Y`
; IS: miscompile value AFTER `T0.X, PS` to `T0.X, PV.Y`
; IS: miscompile value AFTER `DOT4   T0.X,` to `DOT4   T0.X (MASKED),`
; IS: miscompile encoding "first 4 slots" AFTER `DOT4   T0.Y` to `DOT4 * T0.Y`
; IS: unknown "the answer depends on" AFTER `T0.Y (MASKED), T0.Y, T1.Y` to `T0.Y (MASKED), T0.Z, T1.Z`, `T0.Z (MASKED), T0.Z, T1.Z` to `T0.Z (MASKED), T0.Y, T1.Y`
; IS: unknown "approximate" AFTER `RECIPSQRT_CLAMPED` to `RECIPSQRT_IEEE`
; IS: miscompile value AFTER move `EXPORT T1` above `EXPORT T0`
; IS: miscompile value AFTER drop `EXPORT T1`
define amdgpu_vs void @dot(<4 x float> inreg %a, <4 x float> inreg %b) {
  %dot = call float @llvm.r600.dot4(<4 x float> %a, <4 x float> %b)
  %root = call float @llvm.r600.recipsqrt.clamped.f32(float %dot)
  %sum = fadd float %root, %dot
  %v = insertelement <4 x float> zeroinitializer, float %sum, i32 0
  call void @llvm.r600.store.swizzle(<4 x float> %v, i32 60, i32 1)
  call void @llvm.r600.store.swizzle(<4 x float> %b, i32 3, i32 2)
  ret void
}

;--- maximum
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=cayman
; IS: proved
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: miscompile value AFTER `MAX *` to `MIN *`
; A NaN gives the second source.
; IS: miscompile value AFTER `KC0[2].Z, KC0[2].W` to `KC0[2].W, KC0[2].Z`
; IS: miscompile value AFTER `MAX *` to `MAX_DX10 *`
; IS: miscompile encoding "literal" AFTER `LSHR   T0.X` to `LSHR * T0.X`
; IS: miscompile hazard "more constants" AFTER `KC0[2].Z, KC0[2].W` to `KC0[2].Z, KC0[3].W`
; IS: miscompile abi "T9 is not" AFTER `STORE_RAW T1.X` to `STORE_RAW T9.X`, `MAX * T1.X` to `MAX * T9.X`
define amdgpu_kernel void @maximum(ptr addrspace(1) %out, float %a, float %b) {
  %c = fcmp ogt float %a, %b
  %v = select i1 %c, float %a, float %b
  store float %v, ptr addrspace(1) %out
  ret void
}

;--- multiply_add
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=cayman
; IS: proved
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: miscompile value AFTER `MULADD_IEEE` to `FMA`
; IS: miscompile value AFTER `MULADD_IEEE` to `MULADD`
define amdgpu_kernel void @multiply_add(ptr addrspace(1) %out, float %a, float %b, float %c) {
  %p = fmul float %a, %b
  %v = fadd float %p, %c
  store float %v, ptr addrspace(1) %out
  ret void
}

;--- integers
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=cayman
; WITH: -mtriple=r600-- -mcpu=redwood -O0
; IS: proved
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: miscompile value AFTER `T0.W, PS` to `T0.W, PV.X`
; IS: miscompile value AFTER `LSHR * T0.W` to `ASHR * T0.W`
; Only five bits of a count are used.
; IS: proved AFTER `3(4.2` to `35(4.2`
; IS: miscompile value AFTER `3(4.2` to `19(4.2`
; IS: miscompile value AFTER `SETGT_UINT` to `SETGT_INT`
; WITH: -mtriple=r600-- -mcpu=cayman
; IS: miscompile encoding "first 4 slots" AFTER `MULLO_INT   T0.Z` to `MULLO_INT * T0.Z`
; IS: unknown "PS is PV.X" AFTER `T0.W, PV.X` to `T0.W, PS`
; IS: miscompile encoding "same slot" AFTER `SETGT_UINT *` to `SETGT_UINT  `
define amdgpu_kernel void @integers(ptr addrspace(1) %out, i32 %a, i32 %b) {
  %p = mul i32 %a, %b
  %s = lshr i32 %p, 3
  %c = icmp ugt i32 %s, %a
  %v = sext i1 %c to i32
  store i32 %v, ptr addrspace(1) %out
  ret void
}

;--- wide_sum
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=cayman
; IS: proved
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: miscompile value AFTER `ADDC_UINT` to `SUBB_UINT`
; IS: miscompile value AFTER `T0.XY, T1.X` to `T0.X, T1.X`
; IS: miscompile value AFTER `T0.XY, T1.X` to `T0.Y, T1.X`
; IS: miscompile stray-access AFTER `T0.XY, T1.X` to `T0.XYZ, T1.X`
; IS: miscompile hazard "cycle" AFTER `T0.W, PV.W, KC0[4].X` to `T0.W, T0.W, KC0[4].X`, `T1.W, T2.W, KC0[3].W,` to `T1.W, T2.W, KC0[3].W, BS:VEC_021/SCL_122`, `T0.W, T0.W, KC0[4].X,` to `T0.W, T0.W, KC0[4].X, BS:VEC_120/SCL_212`
; WITH: -mtriple=r600-- -mcpu=cayman
; IS: proved "two dwords or four" AFTER `T0.Y, PV.Z, PV.W` to `T0.Y, PV.W, PV.Z`
define amdgpu_kernel void @wide_sum(ptr addrspace(1) %out, i64 %a, i64 %b, i64 %c) {
  %d = sub i64 %a, %b
  %v = add i64 %d, %c
  store i64 %v, ptr addrspace(1) %out
  ret void
}

;--- bytes
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=cayman
; IS: proved
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: miscompile value AFTER `T0.X, 6, #1` to `T0.X, 7, #1`, `VTX_READ_16` to `VTX_READ_8`
; IS: miscompile value or miscompile stray-access AFTER `T0.X, 6, #1` to `T0.X, 6, #3`
; IS: miscompile encoding "does not fit" AFTER `T0.X, 6, #1` to `T0.X, -6, #1`
; IS: miscompile stray-access AFTER `65535(9.183409e-41), 0` to `16777215, 0`
; IS: miscompile value AFTER `65535(9.183409e-41), 0` to `255, 0`
; IS: miscompile stray-access AFTER `2(2.8` to `0(2.8`
; IS: proved AFTER `T0.Y, 0.0` to `T0.Y, 1.0`
define amdgpu_kernel void @bytes(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %p = getelementptr i8, ptr addrspace(1) %in, i32 6
  %v = load i16, ptr addrspace(1) %p
  store i16 %v, ptr addrspace(1) %out
  ret void
}

;--- misaligned
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: unknown "misaligned"
; IS: miscompile value AFTER `T0.X, 10, #1` to `T0.X, 8, #1`
define amdgpu_kernel void @misaligned(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %v = load <4 x i32>, ptr addrspace(1) %in, align 1
  store <4 x i32> %v, ptr addrspace(1) %out
  ret void
}

;--- queue
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=cayman
; WITH: llc-15 -mtriple=r600-- -mcpu=redwood
; IS: proved
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: miscompile value AFTER `LDS_ADD_RET` to `LDS_SUB_RET`
; IS: miscompile value AFTER `LDS_UBYTE_READ_RET` to `LDS_BYTE_READ_RET`
; IS: miscompile value AFTER `T0.Y, OQAP` to `T0.Y, T0.W`
; IS: unknown "queue outlasts" AFTER `T0.Y, OQAP` to `T0.Y, OQA`
; IS: miscompile stray-access AFTER `8(1.1` to `4(1.1`
; IS: miscompile volatile "barrier" AFTER `GROUP_BARRIER` to `MOV * T0.Y, 0.0,`
; IS: miscompile abi "allocated LDS" AFTER `166120\n.long	4` to `166120\n.long	2`
@lds = addrspace(3) global [4 x i32] undef
define amdgpu_kernel void @queue(ptr addrspace(1) %out, ptr addrspace(3) %p, i32 %x) {
  %q = getelementptr [4 x i32], ptr addrspace(3) @lds, i32 0, i32 2
  %old = atomicrmw add ptr addrspace(3) %q, i32 %x seq_cst
  call void @llvm.r600.group.barrier()
  %b = load i8, ptr addrspace(3) %p
  %w = zext i8 %b to i32
  %v = sub i32 %old, %w
  store i32 %v, ptr addrspace(1) %out
  ret void
}
declare void @llvm.r600.group.barrier()

;--- unfinished
; LLVM lays out no program that ends in an ALU clause. Its text can still be judged.
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=cayman
; IS: miscompile encoding "no end"
; IS: proved "not laid out" AFTER `RETURN` to `RETURN ; as it is`
; IS: miscompile value AFTER `KC0[2].Z` to `KC0[2].W`
define amdgpu_kernel void @unfinished(ptr addrspace(3) %p, i32 %x) {
  store i32 %x, ptr addrspace(3) %p
  ret void
}

;--- private_pointer
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: proved
; IS: miscompile stray-access AFTER `255(3.5` to `65535(3.5`
define amdgpu_kernel void @private_pointer(ptr addrspace(5) %p, i8 %x, ptr addrspace(1) %out) {
  store i8 %x, ptr addrspace(5) %p
  store i32 0, ptr addrspace(1) %out
  ret void
}

;--- ids
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=cayman
; IS: proved
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: miscompile value AFTER `T0.Y, T1.Z` to `T0.X, T1.Z`
; IS: miscompile value AFTER `T0.Y, T1.Z` to `T0.Y, T1.Y`
; IS: miscompile value AFTER `KC0[1].Z` to `KC0[0].W`
define amdgpu_kernel void @ids(ptr addrspace(1) %out) {
  %item = call i32 @llvm.r600.read.tidig.y()
  %group = call i32 @llvm.r600.read.tgid.z()
  %size = call i32 @llvm.r600.read.local.size.x()
  %a = sub i32 %item, %group
  %v = xor i32 %a, %size
  store i32 %v, ptr addrspace(1) %out
  ret void
}

;--- table
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=cayman
; IS: proved
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: miscompile value AFTER `.long	5 ` to `.long	6 `
; IS: miscompile addressing "constant table" AFTER `0, #2` to `0, #1`
@primes = private addrspace(4) constant [4 x i32] [i32 2, i32 3, i32 5, i32 7]
define amdgpu_kernel void @table(ptr addrspace(1) %out, i32 %i) {
  %p = getelementptr inbounds [4 x i32], ptr addrspace(4) @primes, i32 0, i32 %i
  %v = load i32, ptr addrspace(4) %p
  store i32 %v, ptr addrspace(1) %out
  ret void
}

;--- array
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=cayman
; IS: proved
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: miscompile value AFTER `T7.X, T(0 + AR.x).X+` to `T7.X, T(0 + AR.x).Y+`
; IS: miscompile value AFTER `T7.X, T(0 + AR.x).X+` to `T7.X, T(1 + AR.x).X+`
; The array now lies on the store's address, and then past the last register.
; IS: miscompile stray-access AFTER `8(1.1` to `16(1.1`
; IS: miscompile abi "not allocated" AFTER `8(1.1` to `64(1.1`
define amdgpu_kernel void @array(ptr addrspace(1) %out, i32 %i, i32 %j) {
  %a = alloca [3 x i32], addrspace(5)
  %p = getelementptr inbounds [3 x i32], ptr addrspace(5) %a, i32 0, i32 %i
  store volatile i32 7, ptr addrspace(5) %p
  %q = getelementptr inbounds [3 x i32], ptr addrspace(5) %a, i32 0, i32 %j
  %v = load volatile i32, ptr addrspace(5) %q
  store i32 %v, ptr addrspace(1) %out
  ret void
}

;--- branch
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=cayman
; IS: proved
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: miscompile value AFTER `PRED_SETE_INT` to `PRED_SETNE_INT`
; IS: miscompile value AFTER `POP @5 POP:1` to `ELSE @5 POP:0`, `JUMP @5 POP:1` to `JUMP @4 POP:0`
; IS: miscompile encoding "another depth" AFTER `JUMP @5 POP:1` to `JUMP @5 POP:0`
; IS: unsupported "does not nest" AFTER `JUMP @5` to `JUMP @6`
define amdgpu_kernel void @branch(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %x) {
  %c = icmp eq i32 %x, 5
  br i1 %c, label %then, label %join
then:
  %v = load i32, ptr addrspace(1) %in
  br label %join
join:
  %r = phi i32 [ %v, %then ], [ 9, %0 ]
  store i32 %r, ptr addrspace(1) %out
  ret void
}

;--- loop
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=cayman
; IS: proved
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: miscompile stray-access AFTER `SETGT_UINT` to `SETGE_UINT`
; IS: miscompile value AFTER `PRED_SETE_INT` to `PRED_SETNE_INT`, `SETGT_UINT   T2.W, T0.W, T0.X` to `SETE_INT   T2.W, T0.W, T0.W`
; IS: miscompile stray-access AFTER `4(5.6` to `8(5.6`
define amdgpu_kernel void @loop(ptr addrspace(1) %out, i32 %x) {
  %n = and i32 %x, 3
  br label %body
body:
  %i = phi i32 [ 0, %0 ], [ %next, %body ]
  %p = getelementptr inbounds i32, ptr addrspace(1) %out, i32 %i
  store i32 %i, ptr addrspace(1) %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %end
end:
  ret void
}

;--- texture
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=r600
; WITH: -mtriple=r600-- -mcpu=rv770
; IS: proved
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: miscompile value AFTER `T0.XYZW RID` to `T0.YXZW RID`
; IS: miscompile value AFTER `SID:2` to `SID:3`
; IS: miscompile value AFTER `TEX_SAMPLE T0.XYZW` to `TEX_SAMPLE T0.XYWZ`
define amdgpu_ps void @texture(<4 x float> inreg %at) {
  %v = call <4 x float> @llvm.r600.tex(<4 x float> %at, i32 0, i32 0, i32 0, i32 16, i32 2, i32 1, i32 1, i32 1, i32 1)
  call void @llvm.r600.store.swizzle(<4 x float> %v, i32 0, i32 0)
  ret void
}

;--- indexed_constant
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=r600
; WITH: -mtriple=r600-- -mcpu=rv770
; IS: proved
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: miscompile value AFTER `T0.X, T0.Y` to `T0.X, T0.Z`
; WITH: -mtriple=r600-- -mcpu=cayman
; IS: unsupported "LDS_REQ"
define amdgpu_ps void @indexed_constant(<4 x i32> inreg %in) {
  %i = extractelement <4 x i32> %in, i32 1
  %p = getelementptr <4 x float>, ptr addrspace(9) null, i32 %i
  %v = load <4 x float>, ptr addrspace(9) %p
  call void @llvm.r600.store.swizzle(<4 x float> %v, i32 0, i32 0)
  ret void
}

;--- negative_zero
; LLVM takes -0.0 for the swizzle's zero.
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=r600
; WITH: -mtriple=r600-- -mcpu=rv770
; IS: miscompile value
define amdgpu_ps void @negative_zero() {
  call void @llvm.r600.store.swizzle(<4 x float> <float -0.0, float 1.0, float 0.0, float 1.0>, i32 0, i32 0)
  ret void
}

;--- tie
; Only the sign of a zero depends on whether MAX compares with > or with >=.
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: unknown "two zeros"
define amdgpu_kernel void @tie(ptr addrspace(1) %out, float %a, float %b) {
  %c = fcmp oge float %a, %b
  %v = select i1 %c, float %a, float %b
  store float %v, ptr addrspace(1) %out
  ret void
}

;--- flushing
; WITH: -mtriple=r600-- -mcpu=redwood
; IS: proved
; IS: miscompile value AFTER `ADD *` to `MAX *`
define amdgpu_kernel void @flushing(ptr addrspace(1) %out, float %a, float %b) "denormal-fp-math-f32"="preserve-sign" {
  %v = fadd float %a, %b
  store float %v, ptr addrspace(1) %out
  ret void
}

;--- typed
; WITH: -mtriple=r600-- -mcpu=redwood
; WITH: -mtriple=r600-- -mcpu=cayman
; IS: proved
; IS: miscompile value AFTER `RAT(3)` to `RAT(4)`
; IS: miscompile value AFTER `T0, T1` to `T1, T0`
; IS: miscompile value AFTER `KC0[4].X` to `KC0[4].Y`
define amdgpu_kernel void @typed(<4 x i32> %texel, <4 x i32> %at) {
  call void @llvm.r600.rat.store.typed(<4 x i32> %texel, <4 x i32> %at, i32 3)
  ret void
}
