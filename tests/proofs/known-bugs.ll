; Faults that others reported in public. The kernels were written for this project. They stay out of
; the corpus, where they would seed campaigns.

;--- alloca_i1_memcpy
; SIGFPE in Promote Alloca on a memcpy between <16 x i1> allocas.
; https://github.com/llvm/llvm-project/pull/134042
; WITH: llc-19 -mcpu=gfx900
; IS: crash
; WITH: -mcpu=gfx900
; IS: proved
define amdgpu_kernel void @alloca_i1_memcpy(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i32, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i32, ptr addrspace(1) %dst, i32 %lane
  %buf = alloca <16 x i1>, align 2, addrspace(5)
  %cpy = alloca <16 x i1>, align 2, addrspace(5)
  %m = load <16 x i1>, ptr addrspace(1) %sp, align 2
  store <16 x i1> %m, ptr addrspace(5) %buf, align 2
  call void @llvm.memcpy.p5.p5.i32(ptr addrspace(5) %cpy, ptr addrspace(5) %buf, i32 2, i1 false)
  %r = load <16 x i1>, ptr addrspace(5) %cpy, align 2
  store <16 x i1> %r, ptr addrspace(1) %dp, align 2
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.memcpy.p5.p5.i32(ptr addrspace(5), ptr addrspace(5), i32, i1)

;--- clamp_max_abs
; max(x,|x|) is treated as x when clamp is folded into v_add_f32. src[0]=-0.75: expected 0.5, actual
; 0.0.
; https://github.com/llvm/llvm-project/pull/224517
; WITH: -mcpu=gfx906
; IS: miscompile value
; WITH: -mcpu=gfx906 -O0
; IS: proved
define amdgpu_kernel void @clamp_max_abs(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i32, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i32, ptr addrspace(1) %dst, i32 %lane
  %v = load float, ptr addrspace(1) %sp, align 4
  %x = fadd float %v, 0.25
  %m = call float @llvm.fabs.f32(float %x)
  %mx = call float @llvm.maxnum.f32(float %x, float %m)
  %lo = call float @llvm.maxnum.f32(float %mx, float 0.0)
  %r = call float @llvm.minnum.f32(float %lo, float 1.0)
  store float %r, ptr addrspace(1) %dp, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare float @llvm.fabs.f32(float)
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.minnum.f32(float, float)

;--- dot4_chain_through_xor
; The xor constant 21 becomes the dot4 accumulator. src words {0x01000000,0x01000000}: expected 20,
; actual 22.
; https://github.com/llvm/llvm-project/pull/198412
; https://github.com/SemiAnalysisAI/FuzzX/tree/HEAD/amdgpu/known-miscompiles/m037-dot4-square-lowbit
; WITH: -mcpu=gfx906
; IS: miscompile value
; WITH: llc-16 -mcpu=gfx906
; IS: proved
define amdgpu_kernel void @dot4_chain_through_xor(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i64, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i64, ptr addrspace(1) %dst, i32 %lane
  %a = load i32, ptr addrspace(1) %sp, align 8
  %sp1 = getelementptr i8, ptr addrspace(1) %sp, i64 4
  %b = load i32, ptr addrspace(1) %sp1, align 4

  %a0 = and i32 %a, 255
  %b0 = and i32 %b, 255
  %a1 = lshr i32 %a, 24
  %b1 = lshr i32 %b, 24
  %p0 = mul i32 %a0, %b0
  %p1 = mul i32 %a1, %b1
  %mix = xor i32 %p1, 21
  %r = add i32 %p0, %mix
  store i32 %r, ptr addrspace(1) %dp, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

;--- dot4_const_accumulate
; Correct, but longer than it need be. v_dot4 with 11 then v_add of 20, where accumulator 31 is
; enough.
; https://github.com/llvm/llvm-project/pull/225002
; WITH: -mcpu=gfx906
; IS: proved
define amdgpu_kernel void @dot4_const_accumulate(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i32, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i32, ptr addrspace(1) %dst, i32 %lane
  %w = load i32, ptr addrspace(1) %sp, align 4
  %d = call i32 @llvm.amdgcn.udot4(i32 %w, i32 %w, i32 11, i1 false)
  %r = add i32 %d, 20
  store i32 %r, ptr addrspace(1) %dp, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.amdgcn.udot4(i32, i32, i32, i1)

;--- dot4_uaddsat_clamp
; Correct, but longer than it need be. Eight ALU instructions where one v_dot4_u32_u8 with clamp is
; enough.
; https://github.com/llvm/llvm-project/pull/187945
; WITH: -mcpu=gfx906
; IS: proved
define amdgpu_kernel void @dot4_uaddsat_clamp(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i64, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i64, ptr addrspace(1) %dst, i32 %lane
  %a = load <4 x i8>, ptr addrspace(1) %sp, align 8
  %sp1 = getelementptr i8, ptr addrspace(1) %sp, i64 4
  %b = load <4 x i8>, ptr addrspace(1) %sp1, align 4
  %acc = load i32, ptr addrspace(1) %dp, align 4
  %x = zext <4 x i8> %a to <4 x i32>
  %y = zext <4 x i8> %b to <4 x i32>
  %p = mul <4 x i32> %x, %y
  %s = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %p)
  %r = call i32 @llvm.uadd.sat.i32(i32 %s, i32 %acc)
  store i32 %r, ptr addrspace(1) %dp, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)
declare i32 @llvm.uadd.sat.i32(i32, i32)

;--- dot4_wrong_dword
; Byte 6 of a is multiplied in place of byte 2. src[0]=0x0000000000030000, dst[0]=0x0000050000000000
; (both i64): expected 15, actual 0.
; https://github.com/llvm/llvm-project/issues/112941
; https://github.com/llvm/llvm-project/pull/115224
; WITH: llc-19 -mcpu=gfx906
; IS: miscompile value
; WITH: -mcpu=gfx906
; IS: proved
define amdgpu_kernel void @dot4_wrong_dword(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr <4 x i32>, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr <4 x i32>, ptr addrspace(1) %dst, i32 %lane
  %a = load i64, ptr addrspace(1) %sp, align 8
  %b = load i64, ptr addrspace(1) %dp, align 8
  %as0 = lshr i64 %a, 8
  %a0 = trunc i64 %as0 to i8
  %x0 = sext i8 %a0 to i32
  %bs0 = lshr i64 %b, 48
  %b0 = trunc i64 %bs0 to i8
  %y0 = sext i8 %b0 to i32
  %p0 = mul i32 %x0, %y0
  %as1 = lshr i64 %a, 16
  %a1 = trunc i64 %as1 to i8
  %x1 = sext i8 %a1 to i32
  %bs1 = lshr i64 %b, 40
  %b1 = trunc i64 %bs1 to i8
  %y1 = sext i8 %b1 to i32
  %p1 = mul i32 %x1, %y1
  %s1 = add i32 %p1, %p0
  %as2 = lshr i64 %a, 40
  %a2 = trunc i64 %as2 to i8
  %x2 = sext i8 %a2 to i32
  %bs2 = lshr i64 %b, 16
  %b2 = trunc i64 %bs2 to i8
  %y2 = sext i8 %b2 to i32
  %p2 = mul i32 %x2, %y2
  %s2 = add i32 %p2, %s1
  %as3 = lshr i64 %a, 56
  %a3 = trunc i64 %as3 to i8
  %x3 = sext i8 %a3 to i32
  %bs3 = lshr i64 %b, 8
  %b3 = trunc i64 %bs3 to i8
  %y3 = sext i8 %b3 to i32
  %p3 = mul i32 %x3, %y3
  %s3 = add i32 %p3, %s2
  store i32 %s3, ptr addrspace(1) %dp, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

;--- flat_offset_aperture
; The aperture is chosen from the base alone, before offset:48 is added. p=flat address of LDS byte
; 0, back=-44: expected LDS[4..7], actual a global access or a fault.
; https://github.com/llvm/llvm-project/pull/165427
; https://github.com/llvm/llvm-project/pull/153001
; https://github.com/ROCm/legacy-rocm-build/issues/4389
; WITH: llc-19 -mcpu=gfx900
; IS: miscompile addressing
; WITH: -mcpu=gfx900
; IS: proved
define amdgpu_kernel void @flat_offset_aperture(ptr addrspace(1) %src, ptr addrspace(1) %dst, i64 %back) {
  %p = load ptr, ptr addrspace(1) %src, align 8
  %base = getelementptr i8, ptr %p, i64 %back
  %at = getelementptr i8, ptr %base, i64 48
  %v = load i32, ptr %at, align 4
  store i32 %v, ptr addrspace(1) %dst, align 4
  ret void
}

;--- gisel_lds_extload_m0
; ds_read_i8 runs with M0 (the LDS limit) never written. M0=0 at entry, lds=4, LDS[4]=0x85: expected
; 0xffffff85, actual 0 (out of range).
; https://github.com/llvm/llvm-project/pull/111720
; WITH: llc-19 -mcpu=gfx803 -global-isel
; IS: miscompile addressing
; WITH: -mcpu=gfx803 -global-isel
; IS: proved
define amdgpu_kernel void @gisel_lds_extload_m0(ptr addrspace(3) %lds, ptr addrspace(1) %dst) {
  %b = load i8, ptr addrspace(3) %lds, align 1
  %r = sext i8 %b to i32
  store i32 %r, ptr addrspace(1) %dst, align 4
  ret void
}

;--- gisel_v2i20_load_hang
; The legalizer never ends.
; WITH: -mcpu=gfx900 -global-isel --compile-timeout=1s
; IS: crash hang
; WITH: -mcpu=gfx900
; IS: proved
define amdgpu_kernel void @gisel_v2i20_load_hang(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i64, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i64, ptr addrspace(1) %dst, i32 %lane
  %v = load <2 x i20>, ptr addrspace(1) %sp, align 8
  %e = extractelement <2 x i20> %v, i32 1
  %r = zext i20 %e to i32
  store i32 %r, ptr addrspace(1) %dp, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

;--- gisel_v2i20_store
; Element 1 is written at bit 16, not bit 20. src={0x12345,0x6789a}: expected bytes 45 23 a1 89 67,
; actual 45 23 9a 78 06.
; https://github.com/llvm/llvm-project/pull/136739
; WITH: llc-19 -mcpu=gfx900 -global-isel
; IS: miscompile value
; WITH: -mcpu=gfx900
; IS: proved
define amdgpu_kernel void @gisel_v2i20_store(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i64, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i64, ptr addrspace(1) %dst, i32 %lane
  %v = load <2 x i32>, ptr addrspace(1) %sp, align 8
  %t = trunc <2 x i32> %v to <2 x i20>
  store <2 x i20> %t, ptr addrspace(1) %dp, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

;--- gisel_v3i16_store
; Correct, but longer than it need be. Three 16-bit stores where a dword and a short are enough.
; https://github.com/llvm/llvm-project/issues/205569
; https://github.com/llvm/llvm-project/pull/206342
; WITH: -mcpu=gfx900 -global-isel
; WITH: -mcpu=gfx900
; IS: proved
define amdgpu_kernel void @gisel_v3i16_store(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i64, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i64, ptr addrspace(1) %dst, i32 %lane
  %v = load <3 x i16>, ptr addrspace(1) %sp, align 8
  store <3 x i16> %v, ptr addrspace(1) %dp, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

;--- perm_ashr_sign_byte
; Selector 0x05040006 puts source byte 0 where the sign fill belongs. src[0]=0x80332211: expected
; 0x2211ff33, actual 0x22111133.
; https://github.com/llvm/llvm-project/pull/198708
; https://github.com/SemiAnalysisAI/FuzzX/tree/HEAD/amdgpu/known-miscompiles/m041-ashr-highbyte-pack
; WITH: -mcpu=gfx906
; IS: miscompile value
; WITH: llc-16 -mcpu=gfx906
; IS: proved
define amdgpu_kernel void @perm_ashr_sign_byte(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i32, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i32, ptr addrspace(1) %dst, i32 %lane
  %a = load i32, ptr addrspace(1) %sp, align 4
  %sh = ashr i32 %a, 8
  %d1 = lshr i32 %sh, 16
  %b1 = and i32 %d1, 65280
  %d2 = lshr i32 %sh, 8
  %b0 = and i32 %d2, 255
  %up = shl i32 %a, 16
  %o = or i32 %b0, %up
  %r = or i32 %o, %b1
  store i32 %r, ptr addrspace(1) %dp, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

;--- phi_v3i29
; The verifier rejects the function when a loaded <3 x i29> crosses a phi (has a branch).
; https://github.com/llvm/llvm-project/issues/196582
; WITH: -mcpu=gfx1030
; IS: crash
; WITH: llc-16 -mcpu=gfx1030
; IS: proved
define amdgpu_kernel void @phi_v3i29(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr <4 x i32>, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr <4 x i32>, ptr addrspace(1) %dst, i32 %lane
  %c = icmp ult i32 %lane, 5
  %v = load <3 x i29>, ptr addrspace(1) %sp, align 16
  br i1 %c, label %then, label %join
  then:
  %u = load <3 x i29>, ptr addrspace(1) %dp, align 16
  br label %join
  join:
  %m = phi <3 x i29> [ %v, %0 ], [ %u, %then ]
  store <3 x i29> %m, ptr addrspace(1) %dp, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

;--- scratch_negative_base
; Before gfx12 the scratch VGPR offset must be non-negative. src[0]=-200 gives VGPR 0xffffff38 with
; offset:204: expected 77, actual the store misses buf[0] and stale data is read.
; https://github.com/llvm/llvm-project/pull/70634
; WITH: llc-16 -mcpu=gfx1100
; IS: miscompile addressing
; WITH: -mcpu=gfx1100
; IS: proved
define amdgpu_kernel void @scratch_negative_base(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i32, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i32, ptr addrspace(1) %dst, i32 %lane
  %buf = alloca [8 x i32], align 4, addrspace(5)
  %i = load i32, ptr addrspace(1) %sp, align 4
  %row = getelementptr i8, ptr addrspace(5) %buf, i32 %i
  %at = getelementptr i8, ptr addrspace(5) %row, i32 200
  store volatile i32 77, ptr addrspace(5) %at, align 4
  %v = load volatile i32, ptr addrspace(5) %buf, align 4
  store i32 %v, ptr addrspace(1) %dp, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

;--- sdwa_ashr16_zext
; The SDWA operand sign-extends byte 1 to 32 bits, where the IR stops at 16. src[0]=0x00008000:
; expected 0x00017f80, actual 0x00007f80.
; https://github.com/SemiAnalysisAI/FuzzX/tree/HEAD/amdgpu/known-miscompiles/m001-ashr-i16-zext
; https://github.com/llvm/llvm-project/pull/198491
; WITH: -mcpu=gfx906
; IS: miscompile value
; WITH: -mcpu=gfx906 -amdgpu-sdwa-peephole=0
; IS: proved
define amdgpu_kernel void @sdwa_ashr16_zext(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i32, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i32, ptr addrspace(1) %dst, i32 %lane
  %w = load i32, ptr addrspace(1) %sp, align 4
  %h = trunc i32 %w to i16
  %top = ashr i16 %h, 8
  %wide = zext i16 %top to i32
  %r = add i32 %wide, %w
  store i32 %r, ptr addrspace(1) %dp, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

;--- select_v16i4
; Correct, but longer than it need be. 73 instructions on 22, against 7 for the same kernel on i64.
; https://github.com/llvm/llvm-project/issues/160969
; WITH: -mcpu=gfx900
; IS: proved
define amdgpu_kernel void @select_v16i4(ptr addrspace(1) %src, ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %sp = getelementptr i64, ptr addrspace(1) %src, i32 %lane
  %dp = getelementptr i64, ptr addrspace(1) %dst, i32 %lane
  %v = load <16 x i4>, ptr addrspace(1) %sp, align 8
  %c = icmp ult i32 %lane, 11
  %r = select i1 %c, <16 x i4> %v, <16 x i4> zeroinitializer
  store <16 x i4> %r, ptr addrspace(1) %dp, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

;--- smem_subword_kernarg
; Correct, but longer than it need be. s_load_b32 and s_and_b32 where s_load_u8 is enough.
; https://github.com/llvm/llvm-project/pull/219019
; WITH: -mcpu=gfx1200
; IS: proved
define amdgpu_kernel void @smem_subword_kernarg(ptr addrspace(1) %dst, [16 x i32] %pad, i8 %b) {
  %r = zext i8 %b to i32
  store i32 %r, ptr addrspace(1) %dst, align 4
  ret void
}
