; LDS accesses that pair into ds_read2 and ds_write2, whose offsets count up to 255 elements,
; or 255 steps of 64 elements in the st64 forms.
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 < %s
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx906 < %s

@tile = internal addrspace(3) global [4096 x i32] undef, align 16

define amdgpu_kernel void @read_neighbours(ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %near.at = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %lane
  %far.at = getelementptr inbounds i32, ptr addrspace(3) %near.at, i32 1
  %near = load i32, ptr addrspace(3) %near.at, align 4
  %far = load i32, ptr addrspace(3) %far.at, align 4
  %step = sub i32 %far, %near
  %dst.at = getelementptr inbounds i32, ptr addrspace(1) %dst, i32 %lane
  store i32 %step, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @read_at_limit(ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %near.at = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %lane
  %far.at = getelementptr inbounds i32, ptr addrspace(3) %near.at, i32 255
  %near = load i32, ptr addrspace(3) %near.at, align 4
  %far = load i32, ptr addrspace(3) %far.at, align 4
  %step = sub i32 %far, %near
  %dst.at = getelementptr inbounds i32, ptr addrspace(1) %dst, i32 %lane
  store i32 %step, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @read_past_limit(ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %near.at = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %lane
  %far.at = getelementptr inbounds i32, ptr addrspace(3) %near.at, i32 257
  %near = load i32, ptr addrspace(3) %near.at, align 4
  %far = load i32, ptr addrspace(3) %far.at, align 4
  %step = sub i32 %far, %near
  %dst.at = getelementptr inbounds i32, ptr addrspace(1) %dst, i32 %lane
  store i32 %step, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @read_st64(ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %near.at = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %lane
  %far.at = getelementptr inbounds i32, ptr addrspace(3) %near.at, i32 1024
  %near = load i32, ptr addrspace(3) %near.at, align 4
  %far = load i32, ptr addrspace(3) %far.at, align 4
  %step = sub i32 %far, %near
  %dst.at = getelementptr inbounds i32, ptr addrspace(1) %dst, i32 %lane
  store i32 %step, ptr addrspace(1) %dst.at, align 4
  ret void
}

define amdgpu_kernel void @read_wide_at_limit(ptr addrspace(1) %dst) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %near.at = getelementptr inbounds i64, ptr addrspace(3) @tile, i32 %lane
  %far.at = getelementptr inbounds i64, ptr addrspace(3) %near.at, i32 255
  %near = load i64, ptr addrspace(3) %near.at, align 8
  %far = load i64, ptr addrspace(3) %far.at, align 8
  %step = sub i64 %far, %near
  %dst.at = getelementptr inbounds i64, ptr addrspace(1) %dst, i32 %lane
  store i64 %step, ptr addrspace(1) %dst.at, align 8
  ret void
}

define amdgpu_kernel void @write_neighbours(ptr addrspace(3) %row, float %first, float %second) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %near.at = getelementptr inbounds float, ptr addrspace(3) %row, i32 %lane
  %far.at = getelementptr inbounds float, ptr addrspace(3) %near.at, i32 1
  store float %first, ptr addrspace(3) %near.at, align 4
  store float %second, ptr addrspace(3) %far.at, align 4
  ret void
}

define amdgpu_kernel void @write_at_limit(ptr addrspace(3) %row, float %first, float %second) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %near.at = getelementptr inbounds float, ptr addrspace(3) %row, i32 %lane
  %far.at = getelementptr inbounds float, ptr addrspace(3) %near.at, i32 255
  store float %first, ptr addrspace(3) %near.at, align 4
  store float %second, ptr addrspace(3) %far.at, align 4
  ret void
}

define amdgpu_kernel void @write_past_limit(ptr addrspace(3) %row, float %first, float %second) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %near.at = getelementptr inbounds float, ptr addrspace(3) %row, i32 %lane
  %far.at = getelementptr inbounds float, ptr addrspace(3) %near.at, i32 257
  store float %first, ptr addrspace(3) %near.at, align 4
  store float %second, ptr addrspace(3) %far.at, align 4
  ret void
}

define amdgpu_kernel void @write_wide_st64(ptr addrspace(3) %row, double %first, double %second) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %near.at = getelementptr inbounds double, ptr addrspace(3) %row, i32 %lane
  %far.at = getelementptr inbounds double, ptr addrspace(3) %near.at, i32 512
  store double %first, ptr addrspace(3) %near.at, align 8
  store double %second, ptr addrspace(3) %far.at, align 8
  ret void
}

define amdgpu_kernel void @write_underaligned_wide(ptr addrspace(3) %row, ptr addrspace(1) %src) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %src.at = getelementptr inbounds i64, ptr addrspace(1) %src, i32 %lane
  %wide = load i64, ptr addrspace(1) %src.at, align 8
  %row.at = getelementptr inbounds i64, ptr addrspace(3) %row, i32 %lane
  store i64 %wide, ptr addrspace(3) %row.at, align 4
  ret void
}

define amdgpu_kernel void @read_around_a_store(ptr addrspace(1) %dst, ptr addrspace(3) %row, ptr addrspace(3) %other) {
  %far.at = getelementptr inbounds i32, ptr addrspace(3) %row, i32 5
  %near = load i32, ptr addrspace(3) %row, align 4
  store i32 7, ptr addrspace(3) %other, align 4
  %far = load i32, ptr addrspace(3) %far.at, align 4
  %step = sub i32 %far, %near
  store i32 %step, ptr addrspace(1) %dst, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
