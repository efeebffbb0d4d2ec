// The optimiser turns this short branch into predicated instructions. Next still passes over it, as no thread takes it.
#include <cstdio>

__global__ void decide(int *out, int seed) {
  int lane = threadIdx.x;  // @begun
  int score = out[lane];
  if (lane >= 32) {
    score = score * seed + 9;  // @untaken
  } else {
    score = score + 200;
  }
  out[lane] = score;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  cudaMemset(out, 0, 32 * sizeof(int));
  decide<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
