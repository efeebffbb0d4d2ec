// In a derived class's function, an inherited member is in scope just as the class's own are.
#include <cstdio>

struct Entity {
  int id;
};
struct Body : Entity {
  float mass;
};

struct Rocket : Body {
  int fuel;

  __device__ __noinline__ int range() const {
    return id + int(mass * 2) + fuel;  // @ranged
  }
};

__global__ void launch(int *out, int seed) {
  int base = seed + threadIdx.x;
  Rocket rocket = {{{base}, base + 0.5f}, base * 10};
  out[threadIdx.x] = rocket.range();
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  launch<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
