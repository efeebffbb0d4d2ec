#pragma once

#include "base/version.h"
#include "process/environment.h"
#include "toolchain/identity.h"

namespace warpcheck {

struct Gpu {
  std::string uuid;
  std::string selector;  // what CUDA_VISIBLE_DEVICES says to pick it alone
  std::string name;
  int capability = 0;
  std::string driver;
};

struct Gpus {
  std::vector<Gpu> usable;  // those allotted to this process that are of the same model as the first
  std::string why_none;
};

Gpus find_gpus(const Environment &environment = current_environment());
// Fails if there is none, and then says what --no-gpu does instead.
std::vector<Gpu> require_gpus(std::string_view without_one);
// `listing` is what nvidia-smi printed; `visible` is CUDA_VISIBLE_DEVICES, if it is set.
Gpus allotted_gpus(std::string_view listing, const std::optional<std::string> &visible);

// The newest CUDA that the driver's library serves, as major and minor; empty where there is no such library.
Version driver_cuda_version();

MachineIdentity identify_machine(const std::vector<Gpu> &gpus);

}  // namespace warpcheck
