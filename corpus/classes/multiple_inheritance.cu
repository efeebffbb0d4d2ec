// Calling the second base's function moves `this` past the first base.
#include <cstdio>

struct Position {
  double x;
  double y;
};

struct Health {
  int points;
  short armour;

  __device__ __noinline__ int absorb(int damage) {
    return points + armour - damage;  // @absorbed
  }
};

struct Player : Position, Health {
  int score;
};

__global__ void play(int *out, int seed) {
  int base = seed + threadIdx.x;
  Player player = {{base + 0.5, -2.25}, {base * 2, 15}, base * 100};
  Health *health = &player;
  int left = player.absorb(seed - 30);  // @called
  out[threadIdx.x] = left + health->points + player.score + int(player.x);
}

int main() {
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  play<<<1, 32>>>(out, 41);
  std::printf("status=%d\n", cudaDeviceSynchronize());
  int result = 0;
  cudaMemcpy(&result, out + 3, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%d\n", result);
  return 0;
}
