#pragma once

#include "cases/case.h"
#include "toolchain/toolchain.h"

namespace warpcheck {

// What one build runs in.
struct Workshop {
  Environment environment;
  fs::path sources_in;
  fs::path host_compiler;  // empty for nvcc's own choice
};

// Makes, under `scratch`, the folders and wrappers that the case asks for.
Workshop set_up_workshop(const Case &subject, const Toolchain &toolchain, const fs::path &scratch);
// Differs whenever the surroundings do.
std::string surroundings_key(const Surroundings &around);

}  // namespace warpcheck
