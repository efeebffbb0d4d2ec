// A block sees the variables around it, and none from the blocks beside it.
#include <cstdio>

__global__ void nest(int *out, int seed) {
  int lane = threadIdx.x;
  int total = seed + lane;
  {
    int left = total * 2;
    {
      int deep = left + 5;
      total += deep + left;  // @first
    }
  }
  {
    int right = total + 11;
    double deep = right * 0.5;
    total += int(deep) + right;  // @second
  }
  out[lane] = total;  // @outside
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  nest<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
