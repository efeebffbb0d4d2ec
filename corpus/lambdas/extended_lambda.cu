// The captures reach the device inside a kernel parameter.
#include <cstdio>

struct Line {
  int slope;
  double intercept;
};

template <typename Body>
__global__ void for_each_lane(int *out, Body body) {
  int lane = threadIdx.x;
  int value = body(lane);  // @called
  out[lane] = value;
}

int main() {
  int bias = 41;
  Line line = {7, 2.5};
  auto evaluate = [bias, line] __device__(int x) {
    double y = line.slope * x + line.intercept;
    return int(y * 2) + bias + line.slope + x;  // @evaluated
  };
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  for_each_lane<<<1, 32>>>(out, evaluate);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
