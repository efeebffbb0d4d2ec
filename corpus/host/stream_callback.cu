// A host function that the driver calls from its own thread can be stopped in, between two kernels of a stream.
#include <cstdio>

struct Progress {
  const char *stage;
  int calls;
  int *device;
};

__global__ void add(int *values, int amount) { values[threadIdx.x] += amount + threadIdx.x; }

void report(void *data) {
  Progress *progress = static_cast<Progress *>(data);
  int before = progress->calls;
  progress->calls = before + 10;  // @reported
}

int main() {
  Progress progress = {"adding", 70, nullptr};
  cudaMalloc(&progress.device, 4 * sizeof(int));
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaMemsetAsync(progress.device, 0, 4 * sizeof(int), stream);
  add<<<1, 4, 0, stream>>>(progress.device, 41);
  cudaLaunchHostFunc(stream, report, &progress);
  add<<<1, 4, 0, stream>>>(progress.device, 200);
  cudaLaunchHostFunc(stream, report, &progress);
  std::printf("status=%d\n", cudaStreamSynchronize(stream));
  std::printf("calls=%d\n", progress.calls);
  return 0;
}
