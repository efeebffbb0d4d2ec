// Threads at different depths of a mutual recursion have different backtraces.
#include <cstdio>

__device__ int pong(int left, int score);

__device__ __noinline__ int ping(int left, int score) {
  if (left == 0) {
    return score * 2;  // @ended
  }
  int rest = pong(left - 1, score + 100);  // @pinged
  return rest + left + score;
}

__device__ __noinline__ int pong(int left, int score) {
  int rest = ping(left - 1, score + 7);  // @ponged
  return rest - left - score;
}

__global__ void rally(int *out, int seed) {
  int lane = threadIdx.x;
  out[lane] = ping(2 * lane + 2, seed + lane);  // @served
}

int main() {
  int *out;
  cudaMalloc(&out, 2 * sizeof(int));
  rally<<<1, 2>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 1, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
