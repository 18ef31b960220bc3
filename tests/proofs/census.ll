; Ballots, and atomic updates that one lane makes for the wave or that a loop retries.

;--- ballot
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100 -mattr=+wavefrontsize64
; WITH: -mcpu=gfx1201 -mattr=+wavefrontsize64 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; IS: unknown "other lanes" AFTER `v_cmp_gt_u32` to `v_cmp_ge_u32`
; IS: miscompile value AFTER `v1, s3` to `v1, s2`
define amdgpu_kernel void @ballot(ptr addrspace(1) %out, i32 %limit) !reqd_work_group_size !{i32 64, i32 1, i32 1} {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %below = icmp ult i32 %id, %limit
  %mask = call i64 @llvm.amdgcn.ballot.i64(i1 %below)
  %p = getelementptr inbounds i64, ptr addrspace(1) %out, i32 %id
  store i64 %mask, ptr addrspace(1) %p
  ret void
}

;--- uniform_addend
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; The lanes are not counted, the wrong one is elected, and each gets the first one's result.
; IS: miscompile value AFTER drop `s_mul_i32`
; IS: unknown AFTER `vcc, 0, v0` to `vcc, 1, v0`
; IS: unknown "other lanes" AFTER `v_add_u32_e32 v0, s2, v0` to `v_mov_b32_e32 v0, s2`
define amdgpu_kernel void @uniform_addend(ptr addrspace(1) %p, ptr addrspace(1) noalias %out, i32 %v) {
  %old = atomicrmw add ptr addrspace(1) %p, i32 %v syncscope("agent") monotonic
  store i32 %old, ptr addrspace(1) %out
  ret void
}

;--- divergent_addend
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; IS: unknown AFTER `s_add_i32 s4` to `s_xor_b32 s4`
; IS: unknown AFTER move `v_writelane_b32` below `s_add_i32`
; IS: unknown AFTER `s_mov_b32 s4, 0` to `s_mov_b32 s4, 1`
define amdgpu_kernel void @divergent_addend(ptr addrspace(1) %p, ptr addrspace(1) noalias %out) {
  %v = call i32 @llvm.amdgcn.workitem.id.x()
  %old = atomicrmw add ptr addrspace(1) %p, i32 %v syncscope("agent") monotonic
  store i32 %old, ptr addrspace(1) %out
  ret void
}

;--- retried
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile value AFTER drop `v_not_b32`
; It gives up after one try, or tries again with its first guess.
; IS: unknown AFTER drop `s_cbranch_execnz`
; IS: unknown AFTER `v_cmp_eq_u32` to `v_cmp_le_u32`
define i32 @retried(ptr addrspace(1) %p, i32 %v) {
  %old = atomicrmw nand ptr addrspace(1) %p, i32 %v syncscope("agent") monotonic
  ret i32 %old
}

;--- wave_maximum
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; IS: unknown AFTER `s_max_u32` to `s_max_i32`
; IS: unknown AFTER `s_mov_b32 s6, 0` to `s_mov_b32 s6, 1`
define i32 @wave_maximum(i32 %x) {
  %most = call i32 @llvm.amdgcn.wave.reduce.umax.i32(i32 %x, i32 1)
  ret i32 %most
}

;--- beside_a_numbered_lane
; The IR's own readlane does not hide the loop that combines the addends.
; WITH: -mcpu=gfx942
; IS: proved
define amdgpu_kernel void @beside_a_numbered_lane(ptr addrspace(1) %p) !reqd_work_group_size !{i32 64, i32 1, i32 1} {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %last = call i32 @llvm.amdgcn.readlane.i32(i32 %id, i32 63)
  %v = xor i32 %id, %last
  %old = atomicrmw add ptr addrspace(1) %p, i32 %v syncscope("agent") monotonic
  ret void
}

;--- in_some_lanes
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx942
; IS: proved
; IS: unknown AFTER `s_add_i32` to `s_or_b32`
define amdgpu_kernel void @in_some_lanes(ptr addrspace(1) %p, i32 %limit) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %below = icmp ult i32 %id, %limit
  br i1 %below, label %add, label %done
add:
  %old = atomicrmw add ptr addrspace(1) %p, i32 %id syncscope("agent") monotonic
  br label %done
done:
  ret void
}

;--- volatile_updates
; LLVM combines these too, although each lane's volatile access has to be made.
; WITH: -mcpu=gfx942
; IS: miscompile volatile
; WITH: -mcpu=gfx942 -amdgpu-atomic-optimizer-strategy=None
; IS: proved
define amdgpu_kernel void @volatile_updates(ptr addrspace(1) %p, i32 %v) {
  %old = atomicrmw volatile add ptr addrspace(1) %p, i32 %v syncscope("agent") monotonic
  ret void
}

;--- float_addends
; WITH: -mcpu=gfx942
; IS: unknown "float atomic"
define amdgpu_kernel void @float_addends(ptr addrspace(3) %p, float %v) {
  %old = atomicrmw fadd ptr addrspace(3) %p, float %v syncscope("agent") monotonic
  ret void
}
