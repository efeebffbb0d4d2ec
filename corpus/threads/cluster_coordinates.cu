// The coordinates of a cluster, and of a block within it, are right.
#include <cstdio>

// cuda-gdb has these two built in; CUDA C++ spells them as calls.
#define clusterIdx __clusterIdx()
#define clusterDim __clusterDim()

__global__ void __cluster_dims__(3, 1, 1) locate(int *out, int seed) {
  int cluster = clusterIdx.x;
  int width = clusterDim.x;
  int place = __clusterRelativeBlockRank();
  int ticket = seed + 100 * cluster + 10 * place + threadIdx.x;
  if (cluster == 2) {
    out[place * 32 + threadIdx.x] = ticket + cluster + width;  // @located
  }
}

int main() {
  int *out;
  cudaMalloc(&out, 96 * sizeof(int));
  locate<<<9, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 67, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
