__device__ int ramp_floor = 500;

__global__ void ramp(int *out, int slope) {
  int rise = slope * threadIdx.x;
  out[threadIdx.x] += ramp_floor + rise + slope;  // @ramped
}

int add_ramp(int *out, int height) {
  int slope = height / 32;
  ramp<<<1, 32>>>(out, slope);  // @launched
  return cudaDeviceSynchronize();
}
