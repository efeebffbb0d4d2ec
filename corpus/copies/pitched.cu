// Rows that are packed on the host lie a pitch apart on the device, and come back packed.
#include <cstdio>

__global__ void scale(char *base, size_t pitch, int factor) {
  int *row = reinterpret_cast<int *>(base + threadIdx.y * pitch);
  int scaled = row[threadIdx.x] * factor;
  __syncthreads();  // @loaded
  row[threadIdx.x] = scaled;
}

int main() {
  int host[2][3] = {{11, 12, 13}, {21, 22, 23}};
  const size_t width = sizeof host[0];
  char *base;
  size_t pitch;
  cudaMallocPitch(&base, &pitch, width, 2);
  int *first_row = reinterpret_cast<int *>(base);
  int *second_row = reinterpret_cast<int *>(base + pitch);
  cudaMemcpy2D(first_row, pitch, host, width, width, 2, cudaMemcpyHostToDevice);
  scale<<<1, dim3(3, 2)>>>(base, pitch, 3);
  std::printf("status=%d\n", cudaDeviceSynchronize());

  cudaMemcpy2D(&host[0][1], width, first_row + 1, pitch, 2 * sizeof(int), 2, cudaMemcpyDeviceToHost);
  std::printf("row=%d,%d,%d\n", host[1][0], host[1][1], host[1][2]);  // @fetched
  cudaMemcpy(host[1], second_row, width, cudaMemcpyDeviceToHost);
  std::printf("corner=%d\n", host[1][0]);
  return 0;
}
