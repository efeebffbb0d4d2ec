// The diamond has one Device, whose offset is known only from the object's virtual table.
#include <cstdio>

struct Device {
  int serial;
};
struct Reader : virtual Device {
  int reads;
};
struct Writer : virtual Device {
  int writes;
};
struct Drive : Reader, Writer {
  int capacity;
};

__global__ void mount(int *out, int seed) {
  int base = seed + threadIdx.x;
  Drive drive;
  Reader *reader = &drive;
  Writer *writer = &drive;
  Device *device = &drive;
  reader->serial = base * 1000;
  writer->serial += 7;
  drive.reads = base + 10;
  drive.writes = base + 20;
  drive.capacity = base + 30;
  out[threadIdx.x] = drive.capacity + reader->reads + writer->writes + device->serial;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  mount<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
