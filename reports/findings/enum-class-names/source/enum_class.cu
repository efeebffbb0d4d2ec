// Two scoped enums share an enumerator's name, and each value must be shown with the one from its own.
#include <cstdio>

enum class Colour { Red = 2, Green = 5, Orange = 9 };
enum class Fruit : short { Orange = -3, Plum = 12 };
struct Basket {
  Fruit fruit;
  Colour colour;
};

__global__ void pick(int *out, int seed) {
  int base = seed + threadIdx.x;
  Colour colour = base % 2 ? Colour::Green : Colour::Orange;
  Fruit fruit = base % 2 ? Fruit::Plum : Fruit::Orange;
  Basket basket = {Fruit::Plum, colour};
  out[threadIdx.x] = int(colour) * 100 + int(fruit) + int(basket.fruit);  // @stored
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  pick<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
