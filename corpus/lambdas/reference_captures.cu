// Inside the lambda and in its caller's frame, the captured variables show the same, changed, values.
#include <cstdio>

struct Extremes {
  int low;
  int high;
};

__global__ void gather(int *out, int seed) {
  int total = seed;
  int history[3] = {5, 6, 7};
  Extremes extremes = {-seed, seed};
  auto record = [&](int sample) {
    total += sample;
    history[1] = sample;
    extremes.high = total;
    return total + history[2] + extremes.low + sample;  // @recorded
  };
  int receipt = record(threadIdx.x + 20);  // @called
  out[threadIdx.x] = receipt + total + history[1] + extremes.high;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  gather<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
