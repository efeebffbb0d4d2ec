// A copy to or from a symbol reaches the device's variable, at the offset given, and not its stand-in on the host.
#include <cstdio>

__constant__ int weights[4] = {2, 3, 5, 7};
__device__ int products[4];

__global__ void weigh(int seed) {
  int product = weights[threadIdx.x] * seed;
  products[threadIdx.x] = product;  // @weighed
}

int main() {
  int patch[2] = {30, 50};
  cudaMemcpyToSymbol(weights, patch, sizeof patch, sizeof(int));
  weigh<<<1, 4>>>(11);
  std::printf("status=%d\n", cudaDeviceSynchronize());

  int *device;
  cudaGetSymbolAddress(reinterpret_cast<void **>(&device), products);
  int host[3] = {-7, -8, -9};
  cudaMemcpyFromSymbol(host, products, 2 * sizeof(int), 2 * sizeof(int));
  std::printf("host=%d,%d,%d\n", host[0], host[1], host[2]);  // @fetched
  return 0;
}
