// Where the source says how to round, debug and release builds agree to the last bit: nothing is fused or split.
#include <cstdio>

__global__ void square(int *out, float step) {
  const float scale = 16777216.0f;
  // x * x needs one bit more than a float has.
  float x = 1.0f + (2 * threadIdx.x + 1) * step;
  float fused = fmaf(x, x, -1.0f) * scale;
  float separate = __fadd_rn(__fmul_rn(x, x), -1.0f) * scale;
  float upward = __fadd_rn(__fmul_ru(x, x), -1.0f) * scale;
  int *row = out + 4 * threadIdx.x;
  row[0] = int(fused);  // @rounded
  row[1] = int(separate);
  row[2] = int(upward);
  row[3] = __float_as_int(__fdiv_rn(x, 3.0f));
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * 4 * sizeof(int));
  square<<<1, 32>>>(out, 1.0f / 4096);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int row[4] = {};
  cudaMemcpy(row, out + 4 * 3, sizeof row, cudaMemcpyDeviceToHost);
  std::printf("fused=%d\nseparate=%d\nupward=%d\nthird=%x\n", row[0], row[1], row[2], row[3]);
  return 0;
}
