// Parameters arrive in memory that all threads share, and a change must not be read from there.
#include <cstdio>

struct Budget {
  int spent;
  int limit;
};

__global__ void spend(int *out, int seed, float rate, Budget budget) {
  int lane = threadIdx.x;
  out[lane] = seed + int(rate) + budget.spent;  // @entered
  out += lane;
  seed += lane * 100;
  rate *= -lane;
  budget.spent += lane;
  *out += seed + int(rate * 2) + budget.spent + budget.limit;  // @changed
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  spend<<<1, 32>>>(out, 41, 2.5f, {70, 900});
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
