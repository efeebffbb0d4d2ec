// The promise not to alias changes how the kernel loads, but not what the pointers lead to.
#include <cstdio>

__global__ void weigh(int *__restrict__ out, const int *__restrict__ counts, const float *__restrict__ weights) {
  int lane = threadIdx.x;
  const int *__restrict__ mine = counts + lane % 4;
  out[lane] = *mine * 10 + lane;
  out[lane] += *mine + counts[0] + int(weights[lane % 2] * 4);  // @stored
}

int main() {
  const int host_counts[4] = {41, -52, 63, 74};
  const float host_weights[2] = {0.75f, 12.5f};
  int *counts;
  float *weights;
  cudaMalloc(&counts, sizeof host_counts);
  cudaMalloc(&weights, sizeof host_weights);
  cudaMemcpy(counts, host_counts, sizeof host_counts, cudaMemcpyHostToDevice);
  cudaMemcpy(weights, host_weights, sizeof host_weights, cudaMemcpyHostToDevice);
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  weigh<<<1, 32>>>(out, counts, weights);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
