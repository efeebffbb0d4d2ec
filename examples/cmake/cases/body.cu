// The library's own type keeps its values inside the library's own header, on the device and on the host.
#include <orbit/body.h>

#include <cstdio>

__global__ void fly(orbit::Body<float> body, float *heights) {
  heights[threadIdx.x] = orbit::height_after(body, threadIdx.x);
}

int main() {
  const orbit::Body<float> body = orbit::launch(2);
  std::printf("host=%g\n", orbit::height_after(body, 7));
  float *heights;
  cudaMalloc(&heights, 32 * sizeof(float));
  fly<<<1, 32>>>(body, heights);
  std::printf("status=%d\n", cudaDeviceSynchronize());
}
