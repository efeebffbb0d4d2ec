// The members are private, and a parameter hides one of them.
#include <cstdio>

class Account {
 public:
  __device__ Account(int balance, float rate) : balance(balance), rate(rate) {}

  __device__ __noinline__ int project(float rate) const {
    int interest = balance * rate;
    return balance + interest + int(this->rate * 8 + rate);  // @projected
  }

 private:
  int balance;
  float rate;
};

__global__ void forecast(int *out, int seed) {
  Account account((seed + threadIdx.x) * 100, 0.125f);
  int later = account.project(0.25f);  // @called
  out[threadIdx.x] = later;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  forecast<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
