// The referents change after the references are bound, by either name.
#include <cstdio>

struct Pair {
  int first;
  double second;
};

__global__ void alias(int *out, int seed) {
  int count = seed + threadIdx.x;
  int spare = -seed;
  Pair pair = {count, 0.5};
  int &same = count;
  const int &watcher = count;
  int &chosen = threadIdx.x % 2 ? count : spare;
  Pair &whole = pair;
  double &member = pair.second;
  same += 100;
  pair.second += count;
  out[threadIdx.x] = count + same + watcher + chosen + whole.first + int(member * 2);  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  alias<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
