// Kernels of machine learning and image processing, whose time goes into indices and packed data.

#include "prelude.h"

typedef unsigned u32;
typedef unsigned char u8;
typedef unsigned short u16;
typedef u8 uchar4 __attribute__((ext_vector_type(4)));
typedef signed char char4 __attribute__((ext_vector_type(4)));
typedef _Float16 half4 __attribute__((ext_vector_type(4)));

DEVICE int row() { return __builtin_amdgcn_workgroup_id_y() * 16 + __builtin_amdgcn_workitem_id_y(); }
DEVICE u32 upper(u32 a, u32 b) { return (unsigned long)a * b >> 32; }

KERNEL random_mask(int n, u32 key, u32 limit, const float *in, float *out) {
  int i = item();
  if (i >= n) return;
  u32 left = i, right = 0;
  for (int round = 0; round < 4; round++, key += 0x9e3779b9) {
    u32 mixed = upper(left, 0xd256d193) ^ key ^ right;
    right = left * 0xd256d193, left = mixed;
  }
  out[i] = left < limit ? in[i] : 0;
}

KERNEL unpack_nibbles(int n, const int *packed, const _Float16 *scales, half4 *out) {
  int i = (block() * 256 + thread()) * 4;
  if (i >= n) return;
  half4 result;
  for (int k = 0; k < 4; k++) result[k] = ((packed[i / 8] >> (i + k) % 8 * 4 & 15) - 8) * scales[i / 128];
  out[i / 4] = result;
}

KERNEL quantize(int n, float scale, const float4 *in, char4 *out) {
  int i = item();
  if (i >= n) return;
  char4 result;
  for (int k = 0; k < 4; k++) {
    int level = in[i][k] * scale;
    result[k] = level < -127 ? -127 : level > 127 ? 127 : level;
  }
  out[i] = result;
}

KERNEL byte_dot(int n, const char4 *a, const char4 *b, int *out) {
  int i = item(), sum = 0;
  if (i >= n) return;
  for (int k = 0; k < 4; k++) sum += a[i][k] * b[i][k];
  out[i] = sum;
}

KERNEL embed(int n, int stride, const int *tokens, const float *table, float *out) {
  int i = block();
  if (i < n && thread() < stride) out[i * stride + thread()] = table[tokens[i] * stride + thread()];
}

KERNEL add_bias(int rows, int columns, const float *bias, const float *in, float *out) {
  int x = item(), y = row();
  if (x < columns && y < rows) out[y * columns + x] = in[y * columns + x] + bias[x];
}

KERNEL pad_rows(int n, int wide, const float4 *in, float4 *out) {
  int i = item();
  float4 value = 0;
  if (i < n) value = in[i];
  if (i < wide) out[i] = value;
}

KERNEL swizzled_tile(int stride, const float *in, float *out) {
  SHARED float tile[1024];
  int x = thread() & 31, y = thread() >> 5 & 7, start = block() * 32;
  for (int k = 0; k < 32; k += 8) tile[(y + k) * 32 + (x ^ (y + k))] = in[(start + y + k) * stride + x];
  sync();
  for (int k = 0; k < 32; k += 8) out[(y + k) * stride + start + x] = tile[x * 32 + ((y + k) ^ x)];
}

KERNEL luminance(int n, const uchar4 *in, u8 *out) {
  int i = item();
  if (i < n) out[i] = (54 * in[i].x + 183 * in[i].y + 19 * in[i].z) >> 8;
}

KERNEL pack_565(int n, const u32 *in, u16 *out) {
  int i = item();
  if (i < n) out[i] = (in[i] >> 8 & 0xf800) | (in[i] >> 5 & 0x7e0) | (in[i] >> 3 & 0x1f);
}

KERNEL swap_channels(u32 n, const uchar4 *in, uchar4 *out) {
  u32 i = item();
  if (i < n) out[i] = uchar4{in[i].z, in[i].y, in[i].x, 255};
}

KERNEL blend(u32 n, const uchar4 *a, const uchar4 *b, uchar4 *out) {
  u32 i = item();
  if (i >= n) return;
  uchar4 result;
  for (int k = 0; k < 4; k++) result[k] = (a[i][k] + b[i][k] + 1) / 2;
  out[i] = result;
}

KERNEL apply_bits(int n, const u8 *bits, const float *in, float *out) {
  int i = item();
  if (i < n) out[i] = bits[i >> 3] >> (i & 7) & 1 ? in[i] : 0;
}
