// The host cannot read through a device pointer, though the results are there. A pipe does the reading: it fails
// cleanly where a dereference would crash.
#include <unistd.h>

#include <cerrno>
#include <cstdio>

__global__ void fill(int *matrix, int seed) {
  int row = threadIdx.y;
  int column = threadIdx.x;
  matrix[row * 3 + column] = seed + 10 * row + column;
}

int main() {
  int host[2][3] = {};
  int *device;
  cudaMalloc(&device, sizeof host);
  cudaMemset(device, 0, sizeof host);
  fill<<<1, dim3(3, 2)>>>(device, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());

  int ends[2];
  bool piped = pipe(ends) == 0;
  cudaPointerAttributes attributes = {};
  cudaPointerGetAttributes(&attributes, device);
  bool refused = piped && write(ends[1], device, sizeof host) < 0 && errno == EFAULT;
  std::printf("refused=%d\n", refused);  // @direct

  cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  cudaPointerGetAttributes(&attributes, host);
  long written = piped ? write(ends[1], host, sizeof host) : -1;
  std::printf("copied=%d written=%ld\n", host[1][2], written);  // @copied
  return 0;
}
