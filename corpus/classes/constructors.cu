// The constructor delegates to another, and the destructor runs as the block ends.
#include <cstdio>

struct Lease {
  int *slot;
  int start;
  int end;

  __device__ Lease(int *target, int from, int length) : slot(target), start(from), end(from + length) {
    *slot = from + length;  // @constructed
  }
  __device__ Lease(int *target, int from) : Lease(target, from, 30) {}
  __device__ ~Lease() {
    *slot += end - start;  // @destroyed
  }
};

__global__ void rent(int *out, int seed) {
  {
    Lease lease(out + threadIdx.x, seed + threadIdx.x);  // @declared
    lease.end += 500;
  }
  out[threadIdx.x] += seed;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  rent<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
