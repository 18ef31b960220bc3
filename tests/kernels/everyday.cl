// Everyday OpenCL kernels. They use builtins in place of the device library, so that
// `clang -nogpulib` leaves no external calls.

#define LOCAL_X __builtin_amdgcn_workitem_id_x()
#define LOCAL_Y __builtin_amdgcn_workitem_id_y()
#define GROUP_X __builtin_amdgcn_workgroup_id_x()
#define GROUP_Y __builtin_amdgcn_workgroup_id_y()
#define GLOBAL_X (GROUP_X * __builtin_amdgcn_workgroup_size_x() + LOCAL_X)
#define GLOBAL_Y (GROUP_Y * __builtin_amdgcn_workgroup_size_y() + LOCAL_Y)
#define BARRIER                                            \
  do {                                                     \
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup"); \
    __builtin_amdgcn_s_barrier();                          \
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup"); \
  } while (0)
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void saxpy(global float *y, global const float *x, float a, int n) {
  int i = GLOBAL_X;
  if (i < n) y[i] = a * x[i] + y[i];
}

kernel void tiled_transpose(global float *restrict out, global const float *restrict in, int width, int height) {
  local float tile[16][17];
  int x = GROUP_X * 16 + LOCAL_X, y = GROUP_Y * 16 + LOCAL_Y;
  if (x < width && y < height) tile[LOCAL_Y][LOCAL_X] = in[y * width + x];
  BARRIER;
  x = GROUP_Y * 16 + LOCAL_X, y = GROUP_X * 16 + LOCAL_Y;
  if (x < height && y < width) out[y * height + x] = tile[LOCAL_X][LOCAL_Y];
}

kernel void quantized_dot(global int *out, global const char4 *a, global const char4 *b) {
  int i = GLOBAL_X, sum = 0;
  for (int k = 0; k < 4; k++) {
    char4 p = a[4 * i + k], q = b[4 * i + k];
    sum += p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w;
  }
  out[i] = sum;
}

kernel void unpack_mask(global uchar *out, global const uchar *bits) {
  uint i = GLOBAL_X;
  uchar mask = bits[i];
  for (int k = 0; k < 8; k++) out[8 * (ulong)i + k] = mask >> k & 1 ? 255 : 0;
}

kernel void pack_mask(global uchar *bits, global const float *in, float threshold) {
  ulong i = GLOBAL_X;
  uchar mask = 0;
  for (int k = 0; k < 8; k++) mask |= (in[8 * i + k] > threshold) << k;
  bits[i] = mask;
}

kernel void stencil3(global float *restrict out, global const float *restrict in, int n) {
  int i = GLOBAL_X;
  if (i > 0 && i < n - 1) out[i] = 0.25f * in[i - 1] + 0.5f * in[i] + 0.25f * in[i + 1];
}

kernel void stencil5(global float *restrict out, global const float *restrict in, int width, int height) {
  int x = GLOBAL_X, y = GLOBAL_Y;
  if (x < 1 || y < 1 || x >= width - 1 || y >= height - 1) return;
  int i = y * width + x;
  out[i] = in[i - width] + in[i - 1] + in[i + 1] + in[i + width] - 4.0f * in[i];
}

__attribute__((reqd_work_group_size(64, 1, 1))) kernel void block_sum(global int *out, global const int *in) {
  local int partial[64];
  uint lane = LOCAL_X;
  partial[lane] = in[GROUP_X * 64 + lane];
  BARRIER;
  for (uint step = 32; step > 0; step >>= 1) {
    if (lane < step) partial[lane] += partial[lane + step];
    BARRIER;
  }
  if (lane == 0) out[GROUP_X] = partial[0];
}

kernel void histogram(global uint *bins, global const uchar *in, uint n) {
  uint i = GLOBAL_X;
  if (i < n) __atomic_fetch_add(&bins[in[i]], 1, __ATOMIC_RELAXED);
}

kernel void rgba_to_gray(global uchar *out, global const uchar4 *in) {
  uint i = GLOBAL_X;
  uchar4 p = in[i];
  out[i] = (77 * p.x + 150 * p.y + 29 * p.z + 128) >> 8;
}

kernel void relu_half(global half2 *data, half2 bias) {
  uint i = GLOBAL_X;
  data[i] = __builtin_elementwise_max(data[i] + bias, (half2)(0));
}

kernel void dequantize_nibbles(global float *out, global const uint *in, float scale) {
  ulong i = GLOBAL_X;
  uint word = in[i];
  for (int k = 0; k < 8; k++) out[8 * i + k] = ((int)(word >> 4 * k & 15) - 8) * scale;
}

kernel void quantize(global char *out, global const float *in, float scale) {
  uint i = GLOBAL_X;
  out[i] = (char)__builtin_fminf(__builtin_fmaxf(__builtin_rintf(in[i] * scale), -127.0f), 127.0f);
}

kernel void gather(global float4 *out, global const float4 *table, global const int *indices, int n) {
  int i = GLOBAL_X;
  if (i >= n) return;
  int index = indices[i];
  out[i] = index < 0 ? (float4)(0) : table[index];
}

typedef struct {
  float x, y, z;
  short id;
  char flags;
} Particle;

kernel void move_particles(global Particle *particles, Particle step, float dt) {
  global Particle *p = &particles[GLOBAL_X];
  p->x += step.x * dt;
  p->y += step.y * dt;
  p->z += step.z * dt;
  p->flags |= step.flags;
}

constant uchar SBOX[16] = {12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2};

kernel void substitute(global uchar *data) {
  uint i = GLOBAL_X;
  data[i] = SBOX[data[i] >> 4] << 4 | SBOX[data[i] & 15];
}

kernel void reverse_block(global int *data, local int *staging) {
  uint size = __builtin_amdgcn_workgroup_size_x(), i = GLOBAL_X;
  staging[LOCAL_X] = data[i];
  BARRIER;
  data[i] = staging[size - 1 - LOCAL_X];
}

kernel void swap_bytes(global ulong *data, ulong key) {
  uint i = GLOBAL_X;
  ulong v = __builtin_bswap64(data[i]) ^ key;
  data[i] = v << 13 | v >> 51;
}

kernel void max_pool(global short *out, global const short *in, int width) {
  int x = GLOBAL_X, y = GLOBAL_Y;
  global const short *p = in + 2 * y * width + 2 * x;
  short top = p[0] > p[1] ? p[0] : p[1], bottom = p[width] > p[width + 1] ? p[width] : p[width + 1];
  out[y * (width / 2) + x] = top > bottom ? top : bottom;
}

kernel void split_index(global int2 *out, int width) {
  int i = GLOBAL_X;
  out[i] = (int2)(i / width, i % width);
}
