#pragma once

__device__ inline int clamp_to(int value, int limit) {
  int excess = value > limit ? value - limit : 0;
  return value - excess + limit / 1000;  // @clamped
}

void launch_second(int *out, int seed);
