// A list built with malloc and new on the device can be followed.
#include <cstdio>

struct Node {
  int key;
  Node *next;
};

__global__ void chain(int *out, int seed) {
  int lane = threadIdx.x;
  int *scratch = static_cast<int *>(malloc(3 * sizeof(int)));
  for (int i = 0; i < 3; ++i) {
    scratch[i] = seed * (i + 2) + lane;
  }
  Node *tail = new Node{seed - lane, nullptr};
  Node *head = new Node{seed + lane, tail};
  out[lane] = scratch[2] + head->key + head->next->key;  // @linked
  delete head;
  delete tail;
  free(scratch);
}

int main() {
  int *out;
  cudaMalloc(&out, 8 * sizeof(int));
  chain<<<1, 8>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
