#pragma once

template <typename T, int Weight>
struct Weighted {
  __device__ static T add(T sum, T term) {
    return sum + term * Weight;  // @added
  }
};

template <typename Policy>
__global__ void accumulate(int *out, int seed) {
  int term = seed + threadIdx.x;
  int partial = Policy::add(500, term);  // @first
  int total = Policy::add(partial, 7);
  out[threadIdx.x] = total;  // @stored
}
