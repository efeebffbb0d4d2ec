// cudaMemset sets bytes, not elements, and the debugger sees each change although no kernel ever runs.
#include <cstdio>

int main() {
  int host[4] = {11, 12, 13, 14};
  int *device;
  cudaMalloc(&device, sizeof host);
  cudaMemset(device, 5, sizeof host);
  cudaDeviceSynchronize();
  unsigned char *bytes = reinterpret_cast<unsigned char *>(device);
  cudaMemset(bytes + 4, 0xff, 5);  // @filled

  cudaMemcpy(device + 3, device + 1, sizeof(int), cudaMemcpyDeviceToDevice);
  cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  std::printf("host=%x,%x,%x,%x\n", host[0], host[1], host[2], host[3]);  // @patched
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
