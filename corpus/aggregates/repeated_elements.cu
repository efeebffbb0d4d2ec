// GDB folds runs of equal elements; the runs must have the right length, and the exception the right place.
#include <cstdio>

struct Slot {
  int owner;
  float load;
};

__global__ void mark(int *out, int seed) {
  int lane = threadIdx.x;
  int marks[64];
  Slot slots[16];
  float zeros[40] = {};
  for (int &mark : marks) mark = seed;
  for (Slot &slot : slots) slot = {seed, 0.5f};
  marks[lane + 20] = -seed;
  slots[15].owner = lane + 100;
  zeros[39] = lane + 0.5f;
  out[lane] = marks[23] + slots[lane % 16].owner + int(zeros[lane + 8]);  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  mark<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
