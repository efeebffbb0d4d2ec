#include "base/parallel.h"

#include <sched.h>

#include <atomic>
#include <mutex>
#include <thread>

#include "base/files.h"
#include "base/text.h"

namespace warpcheck {

size_t allotted_cores() {
  cpu_set_t set;
  size_t cores = sched_getaffinity(0, sizeof set, &set) == 0 ? CPU_COUNT(&set) : std::thread::hardware_concurrency();
  const Strings quota = words(read_head("/sys/fs/cgroup/cpu.max", 100).value_or(""));
  if (quota.size() == 2) {
    const auto time = to_number<size_t>(quota[0]);
    const auto period = to_number<size_t>(quota[1]);
    if (time && period) cores = std::min(cores, (*time + *period - 1) / *period);
  }
  for (const char *name : {"SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE"}) {
    if (const char *value = std::getenv(name)) cores = std::min(cores, to_number<size_t>(value).value_or(cores));
  }
  return std::max<size_t>(cores, 1);
}

void for_each_index(size_t count, size_t threads, const std::function<void(size_t)> &work) {
  std::atomic<size_t> next = 0;
  std::once_flag once;
  std::exception_ptr failure;
  const auto take_turns = [&] {
    try {
      for (size_t index = next++; index < count; index = next++) work(index);
    } catch (...) {
      std::call_once(once, [&] { failure = std::current_exception(); });
      next = count;
    }
  };
  {
    std::vector<std::jthread> others;
    for (size_t i = 1; i < std::min(threads, count); ++i) others.emplace_back(take_turns);
    take_turns();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace warpcheck
