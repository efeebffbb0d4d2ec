// The inner closure copies one of the outer one's captures, and refers to one of its locals.
#include <cstdio>

__global__ void nest(int *out, int seed) {
  int origin = seed + threadIdx.x;
  auto outer = [origin](int row) {
    int row_start = origin + row * 100;
    auto inner = [origin, &row_start](int column) {
      int cell = row_start + column;
      return cell + origin + row_start + column;  // @inner
    };
    int found = inner(row + 5);  // @outer
    return found + row_start + row;
  };
  int cell = outer(seed - 39);  // @called
  out[threadIdx.x] = cell + origin;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  nest<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
