// Non-type parameters have values, and type parameters have sizes, in a function and in a class.
#include <cstdio>

template <int Shift, bool Negate, typename Word>
__device__ __noinline__ Word shifted(Word word) {
  return Negate ? -(word << Shift) : word << Shift;  // @shifted
}

template <unsigned Width>
struct Tile {
  int row;

  __device__ int start() const {
    return row * Width;  // @started
  }
};

__global__ void arrange(int *out, int seed) {
  Tile<24> tile = {seed + int(threadIdx.x)};
  long long wide = shifted<5, true, long long>(tile.row);
  out[threadIdx.x] = wide + tile.start();
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  arrange<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
