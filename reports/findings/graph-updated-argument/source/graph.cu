// A kernel launched by a graph stops each time, with the arguments that its node has at that launch.
#include <cstdio>

__global__ void accumulate(int *totals, int amount) {
  int before = totals[threadIdx.x];
  totals[threadIdx.x] = before + amount + threadIdx.x;  // @added
}

int main() {
  int *totals;
  cudaMalloc(&totals, 32 * sizeof(int));
  cudaMemset(totals, 0, 32 * sizeof(int));
  cudaStream_t stream;
  cudaStreamCreate(&stream);

  int amount = 41;
  cudaGraph_t first, second;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  accumulate<<<1, 32, 0, stream>>>(totals, amount);
  cudaStreamEndCapture(stream, &first);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  accumulate<<<1, 32, 0, stream>>>(totals, amount + 500);
  cudaStreamEndCapture(stream, &second);

  cudaGraphExec_t runnable;
  cudaGraphInstantiate(&runnable, first, 0);
  cudaGraphLaunch(runnable, stream);
  cudaGraphLaunch(runnable, stream);
  cudaGraphExecUpdateResultInfo update;
  cudaGraphExecUpdate(runnable, second, &update);
  cudaGraphLaunch(runnable, stream);
  std::printf("status=%d\n", cudaStreamSynchronize(stream));
  int total = 0;
  cudaMemcpy(&total, totals + 3, sizeof total, cudaMemcpyDeviceToHost);
  std::printf("total=%d\n", total);
  return 0;
}
