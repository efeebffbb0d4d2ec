// Pinned host memory that is mapped into the device reads the same from both sides.
#include <cstdio>

struct Mailbox {
  int request[4];
  int reply[4];
};

__global__ void answer(Mailbox *mailbox, int seed) {
  int lane = threadIdx.x;
  int *slot = &mailbox->reply[lane];
  *slot = mailbox->request[lane] + seed;
  __syncthreads();
  *slot += mailbox->request[3 - lane];  // @answered
}

int main() {
  Mailbox *pinned;
  cudaHostAlloc(&pinned, sizeof(Mailbox), cudaHostAllocMapped);
  *pinned = {{120, 230, 340, 450}, {-2, -3, -4, -5}};
  Mailbox *mapped;
  cudaHostGetDevicePointer(&mapped, pinned, 0);
  answer<<<1, 4>>>(mapped, 41);  // @launched
  std::printf("status=%d\n", cudaDeviceSynchronize());
  std::printf("result=%d\n", pinned->reply[3]);  // @returned
  return 0;
}
