// Each `next` is a generic pointer, and the last node lives in another memory than the first two.
#include <cstdio>

struct Node {
  int key;
  Node *next;
};

__device__ Node tails[32];

__global__ void link_nodes(int *out, int seed) {
  int base = seed + threadIdx.x;
  tails[threadIdx.x] = {base * 3, nullptr};
  Node middle = {base * 2, &tails[threadIdx.x]};
  Node first = {base, &middle};
  Node *head = &first;
  int sum = 0;  // @linked
  for (Node *node = head; node; node = node->next) sum += node->key;
  out[threadIdx.x] = sum + first.key + middle.key;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  link_nodes<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
