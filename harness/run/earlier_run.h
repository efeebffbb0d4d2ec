#pragma once

#include "run/options.h"

namespace warpcheck {

// Under --failed, fills in what the options leave open from the earlier run: the toolchains under which something
// failed, the bundle, the architecture and the files of flag sets.
RunOptions with_earlier_toolchains(RunOptions options);

}  // namespace warpcheck
