// A static member function has no `this`, yet sees the class's constants.
#include <cstdio>

struct Grid {
  static constexpr int columns = 12;
  static const short margin = -5;
  static constexpr float spacing = 0.75f;
  int row;
  int column;

  __device__ __noinline__ static int flatten(Grid cell) {
    int index = cell.row * columns + cell.column;
    return index + margin + int(spacing * 4) + cell.row;  // @flattened
  }
};

__global__ void locate(int *out, int seed) {
  out[threadIdx.x] = Grid::flatten({seed, int(threadIdx.x)});  // @called
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  locate<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
