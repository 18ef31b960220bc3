; Buffer atomics, formats, swizzles, buffer pointers as arguments, and loads into LDS.

;--- add
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value AFTER `buffer_atomic_add` to `buffer_atomic_sub`
; IS: miscompile value AFTER ` glc` to ``
; WITH: -mcpu=gfx700 -mtriple=amdgcn--
; WITH: -mcpu=gfx942 -mtriple=amdgcn--
; WITH: -mcpu=gfx1100 -mtriple=amdgcn--
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved
define amdgpu_gfx i32 @add(ptr addrspace(8) inreg %r, i32 %x, i32 %at) {
  %old = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add.i32(i32 %x, ptr addrspace(8) %r, i32 %at, i32 0, i32 0)
  ret i32 %old
}

;--- exchange
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved
define amdgpu_gfx i32 @exchange(ptr addrspace(8) inreg %r, i32 %x, i32 %y, i32 %i) {
  %old = call i32 @llvm.amdgcn.struct.ptr.buffer.atomic.cmpswap.i32(i32 %x, i32 %y, ptr addrspace(8) %r, i32 %i, i32 4, i32 0, i32 0)
  ret i32 %old
}

;--- least
; WITH: -mcpu=gfx1030
; IS: proved
; IS: miscompile value AFTER `ds_min_rtn_f32` to `ds_max_rtn_f32`
; WITH: -mcpu=gfx1201
; IS: proved
define float @least(ptr addrspace(3) %p, float %x) {
  %old = atomicrmw fmin ptr addrspace(3) %p, float %x syncscope("workgroup") monotonic
  ret float %old
}

;--- flushing
; The metadata allows an instruction that flushes denormals.
; WITH: -mcpu=gfx90a
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201
; IS: proved
define void @flushing(ptr addrspace(1) %p, float %x) {
  %old = atomicrmw fadd ptr addrspace(1) %p, float %x syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !{}, !amdgpu.ignore.denormal.mode !{}
  ret void
}

;--- format
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved
; IS: unknown "format" AFTER `offset:8` to `offset:12`
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved
define amdgpu_gfx <2 x float> @format(ptr addrspace(8) inreg %r, i32 %i) {
  %x = call <2 x float> @llvm.amdgcn.struct.ptr.buffer.load.format.v2f32(ptr addrspace(8) %r, i32 %i, i32 8, i32 0, i32 0)
  ret <2 x float> %x
}

;--- swizzled
; Neighbours in a swizzled buffer need not be neighbours in memory.
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved
; IS: unknown AFTER code
; CODE: buffer_load_dwordx2 v[2:3], off, s[0:3], 0 offset:4
; CODE: s_waitcnt vmcnt(0)
; CODE: v_sub_u32 v1, v2, v3
; CODE: ds_write_b32 v0, v1
define amdgpu_cs void @swizzled(ptr addrspace(8) inreg %r, ptr addrspace(3) %out) {
  %a = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %r, i32 4, i32 0, i32 8)
  %b = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %r, i32 8, i32 0, i32 8)
  %d = sub i32 %a, %b
  store i32 %d, ptr addrspace(3) %out
  ret void
}

;--- pointer
; WITH: -mcpu=gfx900 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value AFTER `offset:8` to `offset:12`
; WITH: -mcpu=gfx1201 -mtriple=amdgcn--
; IS: proved
define amdgpu_gfx i32 @pointer(ptr addrspace(7) inreg %p) {
  %q = getelementptr inbounds i32, ptr addrspace(7) %p, i32 2
  %x = load i32, ptr addrspace(7) %q
  ret i32 %x
}

;--- kernel_pointer
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; IS: proved
define amdgpu_kernel void @kernel_pointer(ptr addrspace(7) %p, i32 %x) {
  store i32 %x, ptr addrspace(7) %p
  ret void
}

;--- later_pointer
; LLVM 22's metadata puts this argument at byte 16, and its code reads it from byte 32.
; WITH: -mcpu=gfx942
; IS: miscompile abi "metadata"
define amdgpu_kernel void @later_pointer(i32 %x, ptr addrspace(7) %p) {
  store i32 %x, ptr addrspace(7) %p
  ret void
}

;--- wide_into_lds
; WITH: -mcpu=gfx950 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value or miscompile stray-access AFTER `global_load_lds_dwordx4` to `global_load_lds_dword`
@tile = internal addrspace(3) global [1024 x i8] undef, align 16
define amdgpu_kernel void @wide_into_lds(ptr addrspace(1) %p) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p, ptr addrspace(3) @tile, i32 16, i32 0, i32 0)
  ret void
}

;--- narrow_into_lds
; WITH: -mcpu=gfx942 -mtriple=amdgcn--
; IS: proved
; IS: miscompile value AFTER `global_load_lds_ushort` to `global_load_lds_ubyte`
@tile = internal addrspace(3) global [1024 x i8] undef, align 16
define amdgpu_kernel void @narrow_into_lds(ptr addrspace(1) %p) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p, ptr addrspace(3) @tile, i32 2, i32 0, i32 0)
  ret void
}

;--- masked_by_range
; Masked lanes get an offset outside the range. With 0 they read a word that is never stored.
; WITH: -mcpu=gfx1100
; IS: proved
; IS: unknown "overstate" AFTER `0x80000000, v` to `0, v`
define amdgpu_kernel void @masked_by_range(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %start, i32 %n) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 2147483646, i32 822243328)
  %index = add i32 %id, %start
  %wanted = icmp slt i32 %index, %n
  %own = shl i32 %index, 2
  %offset = select i1 %wanted, i32 %own, i32 -2147483648
  %v = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %buffer, i32 %offset, i32 0, i32 0)
  %kept = select i1 %wanted, i32 %v, i32 7
  %p = getelementptr inbounds i32, ptr addrspace(1) %out, i32 %id
  store i32 %kept, ptr addrspace(1) %p
  ret void
}
