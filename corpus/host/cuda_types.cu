// CUDA's own vector and launch types keep their members, and their alignment, in host code.
#include <cstdio>

struct Particle {
  char tag;
  float4 position;
  short2 cell;
};

__global__ void drift(Particle *particle) { particle->position.x += particle->cell.x; }

int main() {
  dim3 grid(7, 5);
  uchar4 colour = make_uchar4(200, 130, 60, 255);
  double2 bounds = make_double2(-2.5, 1024.125);
  Particle particle = {'p', make_float4(1.5f, 2.25f, -3.0f, 8.0f), make_short2(-12, 34)};
  const float4 *position = &particle.position;
  cudaExtent extent = make_cudaExtent(5000000000, 48, 3);
  cudaMemcpyKind kind = cudaMemcpyDeviceToHost;
  size_t total = grid.x * grid.y + colour.y + size_t(bounds.y + position->w) + extent.width + kind;
  std::printf("total=%zu\n", total);  // @summed
  return 0;
}
