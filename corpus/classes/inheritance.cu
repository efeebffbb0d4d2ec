// The chain starts with an empty base, and the last class hides a member of an earlier one.
#include <cstdio>

struct Tagged {};
struct Vehicle : Tagged {
  int wheels;
  short rating;
};
struct Lorry : Vehicle {
  double load;
};
struct Tanker : Lorry {
  int rating;
};

__global__ void register_fleet(int *out, int seed) {
  int base = seed + threadIdx.x;
  Lorry lorry = {{{}, base - 38, 9}, base + 0.5};
  Tanker tanker = {lorry, base * 100};
  tanker.wheels += 12;
  Vehicle *vehicle = &tanker;
  Vehicle sliced = lorry;
  out[threadIdx.x] = int(lorry.load * 2) + tanker.rating + vehicle->rating + sliced.wheels;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  register_fleet<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
