// A large struct that is passed by value can be read, though the code ignores it or reads it through a reference.
#include <cstdio>

struct Table {
  int entries[40];
};

__device__ __noinline__ int ignore(Table passed, int lane) {
  return lane + 100;  // @ignored
}

__global__ void look_up(int *out, Table used, Table spare) {
  int lane = threadIdx.x;
  Table &alias = used;
  out[lane] = alias.entries[0] + alias.entries[1];  // @stored
  out[lane] += ignore(Table{{lane, 8}}, lane) + alias.entries[2];
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  look_up<<<1, 32>>>(out, Table{{41, 42, 43}}, Table{{51, 52}});
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
