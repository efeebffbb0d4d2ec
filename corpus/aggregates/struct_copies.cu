// The callee changes its copy; the caller's stays as it was, and then receives the result.
#include <cstdio>

struct Particle {
  int id;
  float mass;
  long long age;
};

__device__ __noinline__ Particle advance(Particle particle, int ticks) {
  particle.age += ticks;
  particle.mass *= 2;
  particle.id += ticks;  // @advanced
  return particle;
}

__global__ void simulate(int *out, int seed) {
  int base = seed + threadIdx.x;
  Particle before = {base, base * 0.25f, 5000000000};
  Particle after = advance(before, seed - 34);                                              // @called
  out[threadIdx.x] = before.id + after.id + int(after.mass) + int(after.age - before.age);  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  simulate<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
