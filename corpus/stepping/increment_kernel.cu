// A launch can be followed into its kernel, where next shows the result of a plain assignment.
#include <cstdio>

__global__ void increment(int *values) {
  int index = threadIdx.x;
  int before = values[index];           // @loaded
  int after = before + 1;               // @incremented
  values[index] = after;                // @assigned
  values[index + 64] = before + after;  // @recorded
}

int main() {
  int numbers[64];
  for (int i = 0; i < 64; ++i) {
    numbers[i] = 100 + 3 * i;
  }
  int *values;
  cudaMalloc(&values, 2 * sizeof(numbers));
  cudaMemcpy(values, numbers, sizeof(numbers), cudaMemcpyHostToDevice);
  increment<<<1, 64>>>(values);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  cudaMemcpy(numbers, values, sizeof(numbers), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", numbers[35]);
  return 0;
}
