// Two files have static variables, functions and kernels of the same names, and each file's code sees its own.
#include <cstdio>

void launch_second(int *out);

static __device__ int bias = 41;
static __constant__ int steps[2] = {5, 6};

static __device__ int adjust(int input) {
  int adjusted = input + steps[input % 2];
  return adjusted + bias;  // @first_adjusted
}

static __global__ void apply(int *out) {
  out[threadIdx.x] = adjust(threadIdx.x);  // @first_call
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  apply<<<1, 32>>>(out);
  launch_second(out);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
