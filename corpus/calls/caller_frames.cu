// A caller's variables of every kind survive the calls below it.
#include <cstdio>

struct Span {
  int begin;
  int end;
};

__device__ __noinline__ int churn(int value) {
  int mixed = (value * 7 + 3) % 101;
  return mixed + value;  // @churned
}

__device__ __noinline__ int hold(int value) {
  double ratio = value * 0.25;
  long long wide = value * 10000000000LL;
  Span span = {value - 4, value + 4};
  int churned = churn(value + 1000);
  return churned + int(ratio) + int(wide / 10000000000LL) + span.begin + span.end + value;
}

__global__ void descend(int *out, int seed) {
  int lane = threadIdx.x;
  float value = seed + 0.5f;
  int steps[3] = {seed + lane, seed * 2, seed * 3};
  char grade = 'a' + lane % 26;
  int held = hold(steps[0]);
  out[lane] = held + int(value) + steps[lane % 3] + grade;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  descend<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
