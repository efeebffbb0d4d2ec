#pragma once

#include "run/listener.h"
#include "run/options.h"
#include "toolchain/gpu.h"

namespace warpcheck {

// Builds, debugs and judges all that the options select, under each toolchain in turn. Transcripts go to `transcripts`,
// below `options.out`. If this throws, `results` holds what was finished, and is marked incomplete.
void run_selection(const RunOptions &options, const fs::path &transcripts, RunListener &listener, Results &results);

// The options that lead back to this toolchain and these inputs.
Strings options_to_repeat(const RunOptions &options, size_t toolchain);

// --arch, or else the GPU's; with neither, sm_90.
int choose_capability(const std::string &arch, const std::vector<Gpu> &gpus);
size_t cores_to_use(const RunOptions &options);

}  // namespace warpcheck
