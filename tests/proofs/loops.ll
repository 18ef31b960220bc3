; Loops of any length, which induction proves and a search of some rounds refutes.

;--- counted
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; One round too many; a step that is wrong from the second round on; a sum that starts elsewhere.
; IS: miscompile stray-access or miscompile value AFTER `s_cmp_lt_i32` to `s_cmp_le_i32`
; IS: miscompile stray-access or miscompile value AFTER `0x100` to `0x104`
; IS: miscompile value AFTER `v_mov_b32_e32 v3, 0` to `v_mov_b32_e32 v3, 1`
; The carry into the address's upper half is lost.
; IS: miscompile stray-access AFTER `v_addc_co_u32_e32 v2, vcc, 0, v2, vcc\ns_cmp` to `s_cmp`
; It leaves after 64 rounds, which only a fixed launch reaches.
; IS: miscompile value AFTER `s_cmp_lt_i32 s0, s4` to `s_min_i32 s5, s4, 64\ns_cmp_lt_i32 s0, s5`
; No search reaches round 30,000, and induction fails.
; IS: unknown "induction stopped" AFTER `s_cmp_lt_i32 s0, s4` to `s_min_i32 s5, s4, 30000\ns_cmp_lt_i32 s0, s5`
define amdgpu_kernel void @counted(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out, i32 %n) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr inbounds i32, ptr addrspace(1) %in, i32 %id
  br label %round
round:
  %i = phi i32 [ 0, %entry ], [ %next, %round ]
  %sum = phi i32 [ 0, %entry ], [ %more, %round ]
  %wide = zext i32 %i to i64
  %p = getelementptr inbounds [64 x i32], ptr addrspace(1) %own, i64 %wide
  %v = load i32, ptr addrspace(1) %p
  %more = add i32 %sum, %v
  %next = add nuw nsw i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %round, label %done
done:
  %q = getelementptr inbounds i32, ptr addrspace(1) %out, i32 %id
  store i32 %more, ptr addrspace(1) %q
  ret void
}

;--- grid_stride
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile stray-access or miscompile value AFTER `v_cmp_le_i32` to `v_cmp_lt_i32`
; IS: miscompile stray-access or miscompile value AFTER `s[2:3], s[2:3], 2` to `s[2:3], s[2:3], 3`
; Lanes that have left go round again.
; IS: miscompile stray-access or miscompile value AFTER `s_andn2_b64 exec, exec, s[4:5]` to `s_andn2_b64 vcc, exec, s[4:5]`, `s_cbranch_execnz` to `s_cbranch_vccnz`
define amdgpu_kernel void @grid_stride(ptr addrspace(1) %data, i32 %n, i32 %stride) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %any = icmp slt i32 %id, %n
  br i1 %any, label %round, label %done
round:
  %i = phi i32 [ %id, %entry ], [ %next, %round ]
  %p = getelementptr inbounds i32, ptr addrspace(1) %data, i32 %i
  %v = load i32, ptr addrspace(1) %p
  %w = xor i32 %v, 5
  store i32 %w, ptr addrspace(1) %p
  %next = add nsw i32 %i, %stride
  %again = icmp slt i32 %next, %n
  br i1 %again, label %round, label %done
done:
  ret void
}

;--- exit_on_data
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; The count is copied after the loop, when the last lane has left.
; IS: miscompile value AFTER move `v_mov_b32_e32 v2, s6` below `s_or_b64 exec, exec`
; IS: miscompile value AFTER drop `s_or_b64 exec, exec`
define amdgpu_kernel void @exit_on_data(ptr addrspace(1) noalias %links, ptr addrspace(1) noalias %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %round
round:
  %at = phi i32 [ %id, %entry ], [ %link, %round ]
  %count = phi i32 [ 0, %entry ], [ %more, %round ]
  %p = getelementptr inbounds i32, ptr addrspace(1) %links, i32 %at
  %link = load i32, ptr addrspace(1) %p
  %more = add i32 %count, 3
  %again = icmp sgt i32 %link, 0
  br i1 %again, label %round, label %done
done:
  %q = getelementptr inbounds i32, ptr addrspace(1) %out, i32 %id
  store i32 %more, ptr addrspace(1) %q
  ret void
}

;--- nest
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; The inner count is set only once.
; IS: miscompile value AFTER move `s_mov_b32 s4, 0` above `s_mov_b32 s2, 0`
; IS: miscompile value AFTER `s_add_i32 s3, s3, -1` to `s_nop 0`
define amdgpu_kernel void @nest(ptr addrspace(1) %out, i32 %rows, i32 %columns) {
entry:
  br label %row
row:
  %y = phi i32 [ 0, %entry ], [ %y1, %rest ]
  %before = phi i32 [ 1, %entry ], [ %after, %rest ]
  br label %column
column:
  %x = phi i32 [ 0, %row ], [ %x1, %column ]
  %hash = phi i32 [ %before, %row ], [ %after, %column ]
  %moved = shl i32 %hash, 3
  %mixed = xor i32 %moved, %y
  %after = add i32 %mixed, %x
  %x1 = add nuw i32 %x, 1
  %across = icmp ult i32 %x1, %columns
  br i1 %across, label %column, label %rest
rest:
  %y1 = add nuw i32 %y, 1
  %down = icmp ult i32 %y1, %rows
  br i1 %down, label %row, label %done
done:
  store i32 %after, ptr addrspace(1) %out
  ret void
}

;--- barriers_inside
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile volatile or miscompile ordering AFTER drop `s_barrier`
; IS: miscompile ordering or miscompile value AFTER move `ds_read_b32` above `s_barrier`
@tile = internal addrspace(3) global [256 x i32] poison
define amdgpu_kernel void @barriers_inside(ptr addrspace(1) %out, i32 %n) "amdgpu-flat-work-group-size"="256,256" {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %id
  %partner = xor i32 %id, 128
  %other = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %partner
  br label %round
round:
  %i = phi i32 [ 0, %entry ], [ %next, %round ]
  %v = phi i32 [ %id, %entry ], [ %w, %round ]
  store i32 %v, ptr addrspace(3) %own
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %got = load i32, ptr addrspace(3) %other
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %w = add i32 %v, %got
  %next = add nuw i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %round, label %done
done:
  %q = getelementptr inbounds i32, ptr addrspace(1) %out, i32 %id
  store i32 %w, ptr addrspace(1) %q
  ret void
}

;--- many_rounds
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile value AFTER `0xc8` to `0xc7`
define amdgpu_kernel void @many_rounds(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out) {
entry:
  br label %round
round:
  %i = phi i32 [ 0, %entry ], [ %next, %round ]
  %sum = phi i32 [ 0, %entry ], [ %more, %round ]
  %p = getelementptr inbounds i32, ptr addrspace(1) %in, i32 %i
  %v = load i32, ptr addrspace(1) %p
  %more = xor i32 %sum, %v
  %next = add nuw nsw i32 %i, 1
  %again = icmp ult i32 %next, 200
  br i1 %again, label %round, label %done
done:
  store i32 %more, ptr addrspace(1) %out
  ret void
}

;--- copy_of_any_size
; WITH: -mcpu=gfx942
; WITH: -mcpu=gfx1100
; WITH: -mcpu=gfx1201 -global-isel
; IS: proved
; WITH: -mcpu=gfx906
; IS: proved
; IS: miscompile value AFTER `s4, 15` to `s4, 7`
define amdgpu_kernel void @copy_of_any_size(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i64 %n) {
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) align 16 %to, ptr addrspace(1) align 16 %from, i64 %n, i1 false)
  ret void
}
