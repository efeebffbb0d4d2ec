// Vectors of each component width, and of two, three and four components, read component by component.
#include <cstdio>

__global__ void vectors(int *out, int seed) {
  int base = seed + threadIdx.x;
  uchar4 pixel = make_uchar4(base, base + 100, 200, 255);
  short2 offset = make_short2(-base, base * 300);
  int3 cell = make_int3(base, -2 * base, 3 * base);
  float4 point = make_float4(base * 0.5f, -1.25f, base + 0.75f, 8);
  double2 range = make_double2(base - 0.125, base + 0.125);
  dim3 extent(base, 6);
  out[threadIdx.x] = pixel.y + offset.y + cell.z + int(point.x + range.y) + extent.x * extent.y;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  vectors<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
