static __device__ float bias = 2.5f;
static __constant__ int steps[3] = {70, 80, 90};

static __device__ int adjust(int input) {
  int adjusted = input * steps[input % 3];
  return adjusted + int(bias * 2);  // @second_adjusted
}

static __global__ void apply(int *out) {
  out[threadIdx.x] += adjust(threadIdx.x);  // @second_call
}

void launch_second(int *out) { apply<<<1, 32>>>(out); }
