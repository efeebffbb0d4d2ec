// A trap in one thread of one block is blamed on that thread, and what it wrote first can be read.
#include <cstdio>

struct Complaint {
  int block;
  int code;
};

__device__ Complaint complaint;

__global__ void give_up(int seed) {
  if (blockIdx.x == 2 && threadIdx.x == 37) {
    complaint.block = blockIdx.x;
    complaint.code = seed + threadIdx.x;
    __threadfence();
    // Under -G, __trap() is a call, and would put a frame of its own on top.
    asm volatile("trap;");  // @trapped
  }
}

int main() {
  give_up<<<3, 40>>>(41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
