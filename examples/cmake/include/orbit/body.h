#pragma once

#include <concepts>

#ifdef __CUDACC__
#define ORBIT_ANYWHERE __host__ __device__
#else
#define ORBIT_ANYWHERE
#endif

namespace orbit {

template <std::floating_point Real>
struct Body {
  Real height;
  Real speed;
};

Body<float> launch(int stages);

template <std::floating_point Real>
ORBIT_ANYWHERE Real height_after(Body<Real> body, int steps) {
  Body<Real> moved = {body.height + body.speed * ORBIT_STEP * steps, body.speed};
  return moved.height;  // @moved
}

}  // namespace orbit
