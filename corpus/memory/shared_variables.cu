// A scalar, a struct and arrays in shared memory hold what other threads stored.
#include <cstdio>

struct Header {
  short rows;
  double scale;
};

__global__ void stage(int *out, int seed) {
  __shared__ int tile[4][8];
  __shared__ char tag[3];
  __shared__ Header header;
  __shared__ int limit;
  int lane = threadIdx.x;
  tile[lane / 8][lane % 8] = seed + 3 * lane;
  if (lane == 31) {
    tag[0] = 'o';
    tag[1] = 'k';
    tag[2] = '\0';
    header.rows = seed - 37;
    header.scale = seed * 0.5;
    limit = seed * 10;
  }
  __syncthreads();
  out[lane] = tile[3][lane % 8] + tag[lane % 2] + header.rows + int(header.scale) + limit;  // @staged
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  stage<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
