#pragma once

struct Tariff {
  int base;
  double rate;
};

extern __device__ Tariff tariff;
extern __device__ int surcharge;
extern __constant__ int bands[4];
