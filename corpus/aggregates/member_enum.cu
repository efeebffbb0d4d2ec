// An enum of the file's scope keeps its name, though a struct has a member of that type.
#include <cstdio>

enum Grade { Poor, Fair, Good };

struct Report {
  Grade grade;
};

__global__ void score(int *out, Report report, Grade least) {
  out[threadIdx.x] = 10 * report.grade + least;  // @scored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  score<<<1, 32>>>(out, {Good}, Fair);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
