// A string may fill its array, stop short of it, need escaping, or sit in another memory than its pointer.
#include <cstdio>

struct Badge {
  int number;
  char owner[6];
};

__global__ void label(int *out, int seed) {
  int lane = threadIdx.x;
  char word[12] = "lane-?";
  word[5] = 'a' + lane % 26;
  char full[4] = {'w', 'a', 'r', word[5]};
  char quoted[] = "say \"hi\"\n";
  char names[2][5] = {"left", "up"};
  const char *literal = lane % 2 ? "odd lane" : "even lane";
  const char *suffix = word + 2;
  Badge badge = {seed + lane, "guest"};
  int pick = lane % 4;
  out[lane] = word[pick] + full[pick] + quoted[pick] + names[1][pick];  // @stored
  out[lane] += literal[pick] + suffix[pick] + badge.owner[pick];
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  label<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
