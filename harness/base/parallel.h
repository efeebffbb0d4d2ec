#pragma once

#include <cstddef>
#include <functional>

namespace warpcheck {

// The cores that this process was allotted: by affinity, by cgroup quota and by Slurm.
size_t allotted_cores();

// Calls `work(0)` to `work(count - 1)` in order of start, on up to `threads` threads.
// After an exception nothing more starts, and the first one is thrown again here.
void for_each_index(size_t count, size_t threads, const std::function<void(size_t)> &work);

}  // namespace warpcheck
