// One parameter refers in turn to local, shared, global and constant memory.
#include <cstdio>

struct Cell {
  int id;
  float level;
};

__device__ Cell global_cells[32];
__constant__ Cell constant_cell = {900, 9.5f};

__device__ __noinline__ int inspect(const Cell &cell, const float &level) {
  return cell.id + int(level * 2);  // @inspected
}

__global__ void visit(int *out, int seed) {
  __shared__ Cell shared_cells[32];
  int lane = threadIdx.x;
  Cell local_cell = {seed + lane, 1.5f};
  shared_cells[lane] = {seed + lane + 100, 2.5f};
  global_cells[lane] = {seed + lane + 200, 3.5f};
  int sum = inspect(local_cell, local_cell.level);
  sum += inspect(shared_cells[lane], shared_cells[lane].level);
  sum += inspect(global_cells[lane], global_cells[lane].level);
  out[lane] = sum + inspect(constant_cell, constant_cell.level);
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  visit<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
