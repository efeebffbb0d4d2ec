// A fault two calls deep has a whole backtrace, and each caller's variables, live and in a core dump.
#include <cstdio>

struct Node {
  int weight;
  const Node *next;
};

__device__ __noinline__ int weight_of(const Node *node, int scale) {
  int weight = node->weight * scale;  // @read
  return weight + scale + (node != nullptr);
}

__device__ __noinline__ int weigh_next(const Node *node, int scale) {
  int rest = weight_of(node->next, scale + 2);  // @followed
  return rest + node->weight + scale;
}

__global__ void weigh(int *out, int seed, const Node *end) {
  Node last = {seed + int(threadIdx.x), end};
  if (threadIdx.x == 5) {
    *out = weigh_next(&last, 7) + last.weight;  // @started
  }
}

int main() {
  int *out;
  cudaMalloc(&out, sizeof(int));
  weigh<<<1, 32>>>(out, 41, nullptr);  // an optimiser that saw this null would make the read a trap
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
