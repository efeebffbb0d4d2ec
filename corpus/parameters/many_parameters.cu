// The kernel takes the twenty parameters of a strided, batched matrix product, each with another value.
#include <cstdio>

__global__ void multiply(int *out, char layout, int rows, int columns, int depth, float alpha, long long a_offset,
                         int a_pitch, long long a_stride, long long b_offset, int b_pitch, long long b_stride,
                         double beta, long long c_offset, int c_pitch, long long c_stride, short batches,
                         bool transposed, unsigned flags, unsigned char stages) {
  int lane = threadIdx.x;
  out[lane] = lane;  // @entered
  out[lane] += layout + rows + columns + depth + int(alpha * 2 + beta * 4) + a_pitch + b_pitch + c_pitch;
  out[lane] += (a_offset + a_stride + b_offset + b_stride + c_offset + c_stride) % 1009;
  out[lane] += batches + transposed + flags % 256 + stages;
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  multiply<<<1, 32>>>(out, 'r', 96, 80, 72, 1.5f, 5000000001, 104, 6000000002, 7000000003, 112, 8000000004, -0.25,
                      9000000005, 120, 9900000006, 17, true, 0x80000021, 200);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
