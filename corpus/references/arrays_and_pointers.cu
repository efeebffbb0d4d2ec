// Neither reference decays: the array is still whole, and moving the pointer moves the caller's.
#include <cstdio>

__device__ __noinline__ int consume(int (&row)[4], const short (&grid)[2][2], int *&cursor) {
  cursor += 2;
  row[0] = -row[0];
  return row[0] + grid[1][0] + *cursor;  // @consumed
}

__global__ void scan(int *out, int seed) {
  short base = seed + threadIdx.x;
  int values[4] = {base, base + 10, base + 20, base + 30};
  short corners[2][2] = {{5, 6}, {base, 8}};
  int *position = values;
  int taken = consume(values, corners, position);
  out[threadIdx.x] = taken + *position + values[0];
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  scan<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
