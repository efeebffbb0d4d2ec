// The kernel sets these locals and never reads them; at its last line each still shows what it was given.
#include <cstdio>

#pragma nv_diag_suppress declared_but_not_referenced, set_but_not_used

struct Record {
  long long start;
  long long end;
  long long total;
  int width;
  int height;
  int depth;
  double ratio;
};

__global__ void declare(int *out, int seed) {
  char name[10] = "locals ok";
  Record record = {5000000001, 6000000002, 7000000003, 640, 480, 24, 1.75};
  float single = 3.5f;
  double precise = -1234.0625;
  int count = 27;
  int offset = -315;
  bool ready = true;
  bool failed = false;
  char grade = 'q';
  out[threadIdx.x] = seed + threadIdx.x;  // @last
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  declare<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
