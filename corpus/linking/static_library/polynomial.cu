__device__ int coefficients[3] = {7, 5, 2};

__device__ int evaluate(int x) {
  int square = x * x;
  int linear = coefficients[0] + coefficients[1] * x;  // @squared
  return linear + coefficients[2] * square;            // @summed
}
