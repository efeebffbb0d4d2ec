// The printer applies to a local, a member, an array's element and the target of a pointer.
#include <cstdio>
#include <cuda/std/complex>

using Complex = cuda::std::complex<float>;

struct Tone {
  int pitch;
  Complex phase;
};

__global__ void rotate(int *out, int seed) {
  float base = seed + threadIdx.x;
  Complex start(base, -2.5f);
  cuda::std::complex<double> precise(0.125, base);
  Tone tone = {440, start + Complex(6, 10)};
  Complex roots[2] = {cuda::std::conj(start), -start};
  Complex *last = roots + 1;
  float sum = start.real() + tone.phase.imag() + roots[0].imag() + last->real();  // @computed
  out[threadIdx.x] = sum + precise.imag();
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  rotate<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
