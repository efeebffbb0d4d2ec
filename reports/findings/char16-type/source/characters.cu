// Letters, characters that need escaping and wide characters all read as the code they hold.
#include <cstdio>

__global__ void spell(int *out, int seed) {
  char letter = 'a' + threadIdx.x % 26;
  char newline = seed - 31;
  char quote = seed - 2;
  char backslash = seed + 51;
  unsigned char high = 0xe0 + threadIdx.x;
  wchar_t cyrillic = 0x430 + threadIdx.x;
  char16_t hangul = 0xac00 + threadIdx.x;
  char32_t emoji = 0x1f600 + threadIdx.x;
  out[threadIdx.x] = letter + newline + quote + backslash + high + cyrillic + hangul + emoji;  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  spell<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
