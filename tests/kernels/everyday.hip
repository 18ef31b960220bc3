// Kernels as HIP users write them, with no need for ROCm's headers or libraries.

#include "prelude.h"

// Loops

KERNEL scale(int n, float a, float *x) {
  for (int i = item(); i < n; i += items()) x[i] *= a;
}

KERNEL copy4(long n, const float4 *__restrict in, float4 *__restrict out) {
  for (long i = item(); i < n; i += items()) out[i] = in[i];
}

KERNEL matvec(int columns, const float *m, const float *x, float *y) {
  float sum = 0;
  for (int k = 0; k < columns; k++) sum += m[item() * columns + k] * x[k];
  y[item()] = sum;
}

KERNEL sparse_matvec(const int *rows, const int *columns, const float *values, const float *x, float *y) {
  float sum = 0;
  for (int k = rows[item()]; k < rows[item() + 1]; k++) sum += values[k] * x[columns[k]];
  y[item()] = sum;
}

KERNEL convolve(int n, int radius, const float *in, const float *weights, float *out) {
  int i = item();
  float sum = 0;
  for (int k = -radius; k <= radius; k++)
    if (i + k >= 0 && i + k < n) sum += in[i + k] * weights[k + radius];
  if (i < n) out[i] = sum;
}

KERNEL box_sum(int w, int h, const unsigned char *in, int *out) {
  int sum = 0;
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++) sum += in[(item() + y) * w + x];
  out[item()] = sum;
}

KERNEL binary_search(int n, const int *sorted, const int *keys, int *places) {
  int low = 0, high = n, key = keys[item()];
  while (low < high) {
    int middle = (low + high) >> 1;
    if (sorted[middle] < key) low = middle + 1;
    else high = middle;
  }
  places[item()] = low;
}

KERNEL arg_max(int n, const float *in, int *out) {
  int best = 0;
  float most = -__builtin_inff();
  for (int k = 0; k < n; k++)
    if (float value = in[item() * n + k]; value > most) most = value, best = k;
  out[item()] = best;
}

KERNEL length(const char *const *strings, int *out) {
  int n = 0;
  while (strings[item()][n]) n++;
  out[item()] = n;
}

KERNEL tree_sum(const int *in, int *out) {
  SHARED int partial[1024];
  partial[thread()] = in[item()];
  sync();
  for (int step = width() / 2; step > 0; step >>= 1) {
    if (thread() < step) partial[thread()] += partial[thread() + step];
    sync();
  }
  if (thread() == 0) out[block()] = partial[0];
}

KERNEL copy_rows(unsigned long size, const char *in, char *out) {
  __builtin_memcpy(out + size * item(), in + size * item(), size);
}

KERNEL fill_rows(unsigned long size, char value, char *out) {
  __builtin_memset(out + size * item(), value, size);
}

// Lanes

KERNEL wave_max(const float *in, float *out) {
  float value = in[item()];
  for (int step = WAVE / 2; step > 0; step /= 2) value = __builtin_fmaxf(value, shuffle(value, lane() ^ step));
  if (lane() == 0) out[item() / WAVE] = value;
}

KERNEL wave_prefix(const int *in, int *out) {
  int value = in[item()];
  for (int step = 1; step < WAVE; step *= 2)
    if (int below = shuffle(value, lane() - step); lane() >= step) value += below;
  out[item()] = value;
}

KERNEL vote(const int *in, int *out) {
  auto mask = BALLOT(in[item()] > 0);
  out[item()] = mask ? __builtin_popcountll(mask) : -1;
}

KERNEL swap_halves(const int *in, int *out) { out[item()] = __builtin_amdgcn_ds_swizzle(in[item()], 0x401f); }

// Atomics

KERNEL count(int n, const int *in, int *total) {
  if (item() < n && in[item()] > 0) ATOMIC(add, total, 1);
}

KERNEL append(int n, const int *in, int *end, int *out) {
  if (item() < n && in[item()] != 0) out[ATOMIC(add, end, 1)] = item();
}

KERNEL total(int n, const int *in, int *out) {
  int sum = 0;
  for (int i = item(); i < n; i += items()) sum += in[i];
  ATOMIC(add, out, sum);
}

KERNEL greatest(const unsigned *in, unsigned *out) { ATOMIC(max, out, in[item()]); }

KERNEL reserve(const unsigned long *sizes, unsigned long *end, unsigned long *places) {
  places[item()] = ATOMIC(add, end, sizes[item()]);
}

KERNEL shared_histogram(int n, const unsigned char *in, int *bins) {
  SHARED int own[256];
  if (thread() < 256) own[thread()] = 0;
  sync();
  for (int i = item(); i < n; i += items()) ATOMIC(add, &own[in[i]], 1);
  sync();
  if (thread() < 256) ATOMIC(add, &bins[thread()], own[thread()]);
}

// Arithmetic

KERNEL normalize(const float4 *in, float4 *out) {
  float4 v = in[item()];
  out[item()] = v / __builtin_sqrtf(v.x * v.x + v.y * v.y + v.z * v.z + v.w * v.w);
}

KERNEL sigmoid(const float *in, float *out) { out[item()] = 1 / (1 + __builtin_expf(-in[item()])); }

KERNEL root_ratio(const double *a, const double *b, double *out) { out[item()] = __builtin_sqrt(a[item()]) / b[item()]; }

KERNEL half_ratio(const _Float16 *a, const _Float16 *b, _Float16 *out) { out[item()] = a[item()] / b[item()]; }

KERNEL half_dot(int n, const half2 *a, const half2 *b, float *out) {
  float sum = 0;
  for (int k = 0; k < n; k++) sum = __builtin_amdgcn_fdot2(a[item() * n + k], b[k], sum, false);
  out[item()] = sum;
}

KERNEL split(const float *in, float *mantissas, int *exponents) {
  int exponent;
  mantissas[item()] = __builtin_frexpf(in[item()], &exponent);
  exponents[item()] = exponent;
}

KERNEL short_ratio(const short *a, const short *b, short *out) { out[item()] = a[item()] / b[item()]; }

KERNEL unflatten(int columns, int rows, const float *in, float *out) {
  out[item() % columns * rows + item() / columns] = in[item()];
}

KERNEL unflatten_wide(long columns, long stride, const float *in, float *out) {
  long i = (long)block() * width() + thread();
  out[i] = in[i / columns * stride + i % columns];
}
