// CUB finds the runs of equal keys, also when the driver compiles its kernels from debug PTX.
#include <cstdio>
#include <cub/device/device_run_length_encode.cuh>

constexpr int count = 16;

struct Job {
  int keys[count];
  int offsets[count];
  int lengths[count];
  int runs;
};

int main() {
  Job job = {{3, 4, 5, 5, 6, 8, 8, 8, 11, 12, 12, 12, 12, 12, 20, 21}, {}, {}, -1};
  Job *device;
  cudaMalloc(&device, sizeof job);
  cudaMemcpy(device, &job, sizeof job, cudaMemcpyHostToDevice);

  size_t bytes = 0;
  auto find_runs = [&](void *storage) {
    return cub::DeviceRunLengthEncode::NonTrivialRuns(storage, bytes, device->keys, device->offsets, device->lengths,
                                                      &device->runs, count);
  };
  find_runs(nullptr);
  void *storage;
  cudaMalloc(&storage, bytes);
  std::printf("launched=%d\n", find_runs(storage));
  std::printf("status=%d\n", cudaDeviceSynchronize());

  cudaMemcpy(&job, device, sizeof job, cudaMemcpyDeviceToHost);
  std::printf("runs=%d\n", job.runs);
  std::printf("offsets=%d %d %d\n", job.offsets[0], job.offsets[1], job.offsets[2]);
  std::printf("lengths=%d %d %d\n", job.lengths[0], job.lengths[1], job.lengths[2]);
  return 0;
}
