// An asynchronous copy has brought nothing back while its stream is held up, and everything once it is waited for.
#include <unistd.h>

#include <atomic>
#include <cstdio>

__global__ void fill(int *matrix, int seed) {
  int row = threadIdx.y;
  int column = threadIdx.x;
  matrix[row * 3 + column] = seed + 10 * row + column;
}

// Counts naps, not time, so that a long stop in the debugger does not end the wait.
void hold_stream(void *released) {
  for (int naps = 0; naps < 5000 && !*static_cast<std::atomic<bool> *>(released); ++naps) {
    usleep(1000);
  }
}

int main() {
  const size_t size = 6 * sizeof(int);
  int *host, *device;
  cudaMallocHost(&host, size);
  cudaMalloc(&device, size);
  cudaMemset(device, 0, size);
  cudaMemcpy(host, device, size, cudaMemcpyDeviceToHost);
  fill<<<1, dim3(3, 2)>>>(device, 41);
  cudaDeviceSynchronize();

  std::atomic<bool> released(false);
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  cudaLaunchHostFunc(stream, hold_stream, &released);
  cudaError_t copy = cudaMemcpyAsync(host, device, size, cudaMemcpyDeviceToHost, stream);
  cudaError_t progress = cudaStreamQuery(stream);
  std::printf("queued=%d copy=%d progress=%d\n", host[5], copy, progress);  // @queued

  released = true;
  progress = cudaStreamSynchronize(stream);
  std::printf("awaited=%d progress=%d\n", host[5], progress);  // @awaited
  std::printf("status=%d\n", cudaDeviceSynchronize());
  return 0;
}
