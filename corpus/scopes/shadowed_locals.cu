// A name means its innermost declaration, and the outer one again afterwards.
#include <cstdio>

__global__ void shadow(int *out, int seed) {
  int lane = threadIdx.x;
  int depth = seed + lane;
  int total = depth;
  {
    float depth = seed * 0.5f + lane;
    {
      long long depth = seed * 1000000000LL + lane;
      total += int(depth % 1000);  // @innermost
    }
    total += int(depth);  // @middle
  }
  out[lane] = total + depth;  // @outermost
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  shadow<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
