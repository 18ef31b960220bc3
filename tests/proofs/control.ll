; Ending, long branches, and what calls leave of registers and the stack.

;--- ends
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; IS: proved
; IS: miscompile termination AFTER `s_endpgm` to `.Lspin:\ns_branch .Lspin`
; WITH: -mcpu=gfx942
; IS: miscompile termination AFTER `s_endpgm` to `s_mov_b64 exec, 0\n.Lspin:\ns_cbranch_execz .Lspin\ns_endpgm`
; IS: miscompile termination AFTER `s_endpgm` to `.Lspin:\ns_cbranch_execz .Lspin\ns_endpgm`
; A count that may take 2^32 rounds decides nothing, but what happened before it does.
; IS: unknown "a loop" AFTER `s_endpgm` to `s_mov_b64 exec, 0\n.Lspin:\ns_add_u32 s0, s0, 1\ns_cbranch_execz .Lspin\ns_endpgm`
; IS: miscompile stray-access AFTER `s_endpgm` to `s_mov_b64 exec, -1\nv_mov_b32 v0, 0\nv_mov_b32 v1, 0\nglobal_store_dword v[0:1], v1, off\ns_mov_b64 exec, 0\n.Lspin:\ns_add_u32 s0, s0, 1\ns_cbranch_execz .Lspin\ns_endpgm`
; Lanes that started inactive can keep a wave spinning too.
; IS: miscompile termination AFTER `s_load_dword ` to `s_not_b64 s[2:3], exec\ns_load_dword `, `s_endpgm` to `s_mov_b64 exec, s[2:3]\n.Lspin:\ns_cbranch_execnz .Lspin\ns_endpgm`
define amdgpu_kernel void @ends(ptr addrspace(1) %p, i32 %n) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %inside = icmp ult i32 %id, %n
  br i1 %inside, label %work, label %done
work:
  %at = getelementptr i32, ptr addrspace(1) %p, i32 %id
  store i32 7, ptr addrspace(1) %at
  br label %done
done:
  ret void
}

;--- long_branch
; WITH: -mcpu=gfx900 -amdgpu-s-branch-bits=5
; WITH: -mcpu=gfx700 -amdgpu-s-branch-bits=5
; WITH: -mcpu=gfx1201 -amdgpu-s-branch-bits=5
; IS: proved
; IS: miscompile volatile or miscompile stray-access AFTER `(.LBB0_2-.Lpost_getpc0)&` to `(.LBB0_1-.Lpost_getpc0)&`
define amdgpu_kernel void @long_branch(ptr addrspace(1) %p, i32 %n) {
  %skip = icmp eq i32 %n, 0
  br i1 %skip, label %done, label %work
work:
  store volatile i32 1001, ptr addrspace(1) %p
  store volatile i32 1002, ptr addrspace(1) %p
  store volatile i32 1003, ptr addrspace(1) %p
  store volatile i32 1004, ptr addrspace(1) %p
  store volatile i32 1005, ptr addrspace(1) %p
  br label %done
done:
  ret void
}

;--- saved_by_version
; LLVM 21 gave s40 to s47 to the callee.
; WITH: -mcpu=gfx900
; IS: proved AFTER `s_setpc_b64` to `s_mov_b32 s40, 0\ns_setpc_b64`
; IS: miscompile abi "s48" AFTER `s_setpc_b64` to `s_mov_b32 s48, 0\ns_setpc_b64`
; IS: miscompile abi "flat_scratch_lo" AFTER `s_setpc_b64` to `s_mov_b32 flat_scratch_lo, 0\ns_setpc_b64`
; IS: miscompile abi "indexing" AFTER `s_setpc_b64` to `s_set_gpr_idx_on s4, gpr_idx(SRC0)\ns_setpc_b64`
; IS: miscompile abi "v40" AFTER `s_setpc_b64` to `s_set_gpr_idx_on 39, gpr_idx(DST)\nv_mov_b32 v1, 0\ns_set_gpr_idx_off\ns_setpc_b64`
; WITH: llc-19 -mcpu=gfx900
; IS: proved
; IS: miscompile abi "s40" AFTER `s_setpc_b64` to `s_mov_b32 s40, 0\ns_setpc_b64`
; WITH: -mcpu=gfx1100
; IS: miscompile abi "s48" AFTER `s_setpc_b64` to `s_mov_b32 m0, 40\ns_movreld_b32 s8, s4\ns_setpc_b64`
; IS: miscompile abi "releasing" AFTER `s_setpc_b64` to `s_nop 0\ns_sendmsg sendmsg(MSG_DEALLOC_VGPRS)\ns_setpc_b64`
define i32 @saved_by_version(i32 %a) {
  %r = add i32 %a, 1
  ret i32 %r
}

;--- late_alloca
; An alloca outside the entry block lies in the dynamic stack.
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100 -global-isel
; IS: proved
; IS: miscompile stray-access AFTER `.amdhsa_uses_dynamic_stack 1` to `.amdhsa_uses_dynamic_stack 0`
; IS: miscompile abi "dynamic stack" AFTER `.uses_dynamic_stack: true` to `.uses_dynamic_stack: false`
define amdgpu_kernel void @late_alloca(ptr addrspace(1) %out, i32 %n) {
  %go = icmp ne i32 %n, 0
  br i1 %go, label %work, label %done
work:
  %slot = alloca [8 x i32], align 64, addrspace(5)
  %last = getelementptr i32, ptr addrspace(5) %slot, i32 7
  store volatile i32 %n, ptr addrspace(5) %last
  %v = load volatile i32, ptr addrspace(5) %last
  store i32 %v, ptr addrspace(1) %out
  br label %done
done:
  ret void
}

;--- late_alloca_in_callee
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx1100
; IS: proved
define i32 @late_alloca_in_callee(i32 %n) {
  br label %work
work:
  %slot = alloca i32, addrspace(5)
  store volatile i32 %n, ptr addrspace(5) %slot
  %v = load volatile i32, ptr addrspace(5) %slot
  ret i32 %v
}

;--- tail_call
; A function's stack arguments are its own to overwrite, and nothing beside them is.
; WITH: -mcpu=gfx942
; IS: proved
; IS: miscompile stray-access AFTER `scratch_store_dword off, v32, s32` to `scratch_store_dword off, v32, s32 offset:-4\nscratch_store_dword off, v32, s32`
; WITH: -mcpu=gfx900
; IS: proved
define fastcc i32 @last([31 x i32] %others, i32 %a, i32 %b) noinline {
  %r = sub i32 %a, %b
  ret i32 %r
}
define fastcc i32 @tail_call([31 x i32] %others, i32 %a, i32 %b) {
  %r = tail call fastcc i32 @last([31 x i32] %others, i32 %b, i32 %a)
  ret i32 %r
}

;--- spills_across_a_callee
; The outer function keeps its return address in lanes of v40, which the middle one saves only for
; its active lanes, and writes only there.
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx900
; WITH: -mcpu=gfx1100
; IS: proved
; WITH: -mcpu=gfx942
; IS: miscompile abi AFTER `v_mov_b32_e32 v40, v0` to `v_mov_b32_e32 v40, v0\ns_or_saveexec_b64 s[2:3], -1\nv_cndmask_b32_e64 v40, 0, v40, s[2:3]\ns_mov_b64 exec, s[2:3]`
define weak i32 @leaf(i32 %a) noinline {
  %r = xor i32 %a, 5
  ret i32 %r
}
define weak i32 @middle(i32 %a) noinline {
  %b = call i32 @leaf(i32 %a)
  %r = add i32 %a, %b
  ret i32 %r
}
define i32 @spills_across_a_callee(i32 %a) {
  %b = call i32 @middle(i32 %a)
  %r = add i32 %b, 3
  ret i32 %r
}

;--- calls_what_was_removed
; LLVM drops a function that needs a feature which the processor lacks.
; WITH: -mcpu=gfx900
; WITH: llc-19 -mcpu=gfx900
; IS: rejected "on purpose: +dot1-insts"
; WITH: -mcpu=gfx906
; IS: proved
define internal i32 @0(i32 %a, i32 %b) noinline "target-features"="+dot1-insts" {
  %r = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %b, i32 0, i1 false)
  ret i32 %r
}
define i32 @calls_what_was_removed(i32 %a, i32 %b) {
  %r = tail call i32 @0(i32 %a, i32 %b)
  ret i32 %r
}

;--- barrier_in_one_wave
; A graphics stage is one wave unless its front end states a larger group.
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--amdpal
; IS: proved
define amdgpu_vs void @barrier_in_one_wave() {
  call void @llvm.amdgcn.s.barrier()
  ret void
}

;--- barrier_in_stated_group
; WITH: -mcpu=gfx1030 -mtriple=amdgcn--amdpal
; IS: proved
; IS: miscompile volatile "barrier" AFTER drop `s_barrier`
define amdgpu_vs void @barrier_in_stated_group() "amdgpu-flat-work-group-size"="1,128" {
  call void @llvm.amdgcn.s.barrier()
  ret void
}

;--- wrong_in_a_later_round
; No sample hits the two values on which the edited loop is wrong.
; WITH: -mcpu=gfx900
; IS: proved
; IS: miscompile value AFTER `0x12345678` to `0x12345679`
define amdgpu_kernel void @wrong_in_a_later_round(ptr addrspace(1) %out, i32 %start, i32 %rounds) {
entry:
  br label %loop
loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ %start, %entry ], [ %y, %loop ]
  %is_special = icmp eq i32 %x, 305419896
  %turned = call i32 @llvm.bitreverse.i32(i32 %x)
  %y = select i1 %is_special, i32 7, i32 %turned
  %next = add i32 %round, 1
  %again = icmp ult i32 %next, %rounds
  br i1 %again, label %loop, label %end
end:
  store i32 %y, ptr addrspace(1) %out
  ret void
}
