#include "run/gate_runs.h"

#include "base/error.h"

namespace warpcheck {

RunOptions options_for_side(RunOptions common, const SideRequest &side, const fs::path &out) {
  ToolchainRequest &request = common.toolchains;
  common.out = out;
  request.needs_compiler = !is_file(side.tools);
  if (request.needs_compiler) {
    request.names = {side.tools};
  } else {
    if (!common.arch.empty()) fail("--arch cannot change the bundle {}, which is already built", side.tools);
    common.bundle = side.tools;
  }
  if (is_file(side.debugger)) {
    request.cuda_gdb = fs::absolute(side.debugger);
  } else if (!side.debugger.empty() && request.needs_compiler) {
    request.cuda_gdb = resolve_toolchains({.names = {side.debugger}, .needs_compiler = false}).front().cuda_gdb;
  } else if (!side.debugger.empty()) {
    request.names = {side.debugger};
  }
  resolve_toolchains(request);
  return common;
}

}  // namespace warpcheck
