// A look at a thread that waits outside the branch changes nothing: the loop inside still stops in every round.
#include <cstdio>

__global__ void tally(int *out) {
  int lane = threadIdx.x;
  int sum = lane;
  if (lane % 2 == 0) {
    for (int round = 0; round < 3; ++round) {
      sum = sum * 3 + round;  // @added
    }
  }
  out[lane] = sum;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  tally<<<1, 32>>>(out);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 2, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
