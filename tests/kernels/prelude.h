// What the kernels would take from ROCm's headers.

#define KERNEL extern "C" __attribute__((global)) void
#define DEVICE static inline __attribute__((device, always_inline))
#define SHARED __attribute__((shared))
#define ATOMIC(op, p, v) __hip_atomic_fetch_##op(p, v, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)

#ifdef __GFX9__
constexpr int WAVE = 64;
#define BALLOT __builtin_amdgcn_ballot_w64
#else
constexpr int WAVE = 32;
#define BALLOT __builtin_amdgcn_ballot_w32
#endif

typedef _Float16 half2 __attribute__((ext_vector_type(2)));
typedef float float4 __attribute__((ext_vector_type(4)));

DEVICE int thread() { return __builtin_amdgcn_workitem_id_x(); }
DEVICE int block() { return __builtin_amdgcn_workgroup_id_x(); }
DEVICE int width() { return __builtin_amdgcn_workgroup_size_x(); }
DEVICE int item() { return block() * width() + thread(); }
DEVICE int items() { return __builtin_amdgcn_grid_size_x(); }
DEVICE int lane() { return __builtin_amdgcn_mbcnt_hi(-1, __builtin_amdgcn_mbcnt_lo(-1, 0)); }

DEVICE void sync() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

template <class T> DEVICE T shuffle(T value, int from) {
  return __builtin_bit_cast(T, __builtin_amdgcn_ds_bpermute(from << 2, __builtin_bit_cast(int, value)));
}
