#pragma once

#include "base/json.h"
#include "toolchain/identity.h"

namespace warpcheck {

BOOST_DESCRIBE_STRUCT(ToolIdentity, (), (path, version, fingerprint))
BOOST_DESCRIBE_STRUCT(ToolchainIdentity, (), (name, nvcc, cuda_gdb, host_compiler, arch, cleared))
BOOST_DESCRIBE_STRUCT(MachineIdentity, (), (gpu, arch, driver, os))

}  // namespace warpcheck
