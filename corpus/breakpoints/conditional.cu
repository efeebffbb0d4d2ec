// A condition picks out one iteration or one thread.
#include <cstdio>

__global__ void search(int *out, int seed) {
  int lane = threadIdx.x;
  int sum = seed;
  for (int index = 2; index < 5; ++index) {
    int key = index * 100 + lane;
    sum += key + index;  // @summed
  }
  out[lane] = sum;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  search<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
