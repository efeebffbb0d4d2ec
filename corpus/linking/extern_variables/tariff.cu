#include "tariff.cuh"

__device__ Tariff tariff = {250, 1.5};
__device__ int surcharge = 9;
__constant__ int bands[4] = {12, 24, 36, 48};
