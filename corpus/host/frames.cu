// Host frames keep their own lines and variables, although nvcc rewrites the file around a kernel and its launch.
#include <cstdio>

int blocks_for(int count, int width) {
  int blocks = (count + width - 1) / width;
  return blocks;  // @divided
}

__global__ void clear(int *out, int count) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count) {
    out[index] = 0;
  }
}

int clear_rows(int *out, int rows) {
  int count = rows * 10;
  int blocks = blocks_for(count + 4, 32);  // @planned
  clear<<<blocks, 32>>>(out, count);       // @launched
  return blocks;
}

int main() {
  int count = 7;
  int *out = nullptr;
  cudaMalloc(&out, count * 10 * sizeof(int));
  int blocks = clear_rows(out, count);  // @cleared
  std::printf("blocks=%d\n", blocks);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
