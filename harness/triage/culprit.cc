#include "triage/culprit.h"

#include <fmt/format.h>

#include "base/version.h"

namespace warpcheck {
namespace {

size_t tally_swaps(const std::vector<Swap> &swaps, Swap::Finding finding) {
  return std::ranges::count(swaps, finding, &Swap::finding);
}

// The run of bad versions around `failing`, and the good ones on either side of it.
std::string history(std::vector<Swap> swaps, const std::string &failing) {
  std::erase_if(swaps, [](const Swap &swap) { return swap.finding == Swap::Finding::unclear; });
  std::ranges::stable_sort(swaps, {}, [](const Swap &swap) { return parse_version(swap.version); });
  std::string last_good;
  std::string first_bad;
  std::string fixed;
  for (const Swap &swap : swaps) {
    const bool later = parse_version(swap.version) > parse_version(failing);
    if (swap.finding == Swap::Finding::bad) {
      if (first_bad.empty()) first_bad = swap.version;
    } else if (later) {
      fixed = swap.version;
      break;
    } else {
      last_good = swap.version;
      first_bad.clear();
    }
  }
  return fmt::format("Last good: {}. First bad: {}.{}", last_good.empty() ? "none at hand" : last_good,
                     first_bad.empty() ? failing : first_bad, fixed.empty() ? "" : " Good again in: " + fixed + ".");
}

}  // namespace

Blame name_culprit(const Swaps &swaps) {
  const auto cures = [](const std::vector<Swap> &list) { return tally_swaps(list, Swap::Finding::good) > 0; };
  const std::string compilers = history(swaps.compilers, swaps.compiler);
  const std::string debuggers = history(swaps.debuggers, swaps.debugger);
  if (cures(swaps.compilers) && cures(swaps.debuggers)) {
    return {true, fmt::format("At fault: nvcc {} with cuda-gdb {}; swapping either cures it.\nnvcc: {}\ncuda-gdb: {}",
                              swaps.compiler, swaps.debugger, compilers, debuggers)};
  }
  if (cures(swaps.compilers)) return {true, fmt::format("At fault: nvcc {}. {}", swaps.compiler, compilers)};
  if (cures(swaps.debuggers)) return {true, fmt::format("At fault: cuda-gdb {}. {}", swaps.debugger, debuggers)};
  if (cures(swaps.toolkits)) {
    return {true, "At fault: the toolkit; only swapping both nvcc and cuda-gdb cures it. " +
                      history(swaps.toolkits, swaps.compiler)};
  }
  const size_t bad_compilers = tally_swaps(swaps.compilers, Swap::Finding::bad);
  const size_t bad_debuggers = tally_swaps(swaps.debuggers, Swap::Finding::bad);
  const std::string tried = count_of(bad_compilers, "compiler") +
                            (swaps.debugger.empty() ? "" : " and " + count_of(bad_debuggers, "debugger"));
  const bool alone = bad_compilers <= 1 && bad_debuggers <= 1;
  if (!swaps.curing_flags.empty()) {
    return {true, fmt::format("At fault: {}, {}.", join(swaps.curing_flags, " with "),
                              alone ? "on the only version that could be tried"
                                    : "on every version that could be tried (" + tried + ")")};
  }
  if (alone) return {false, "Cannot tell: no other version could be tried. `warpcheck toolchains add` installs one."};
  return {false, fmt::format("Cannot tell: it fails with all that could be tried ({}), and dropping no flag cures it.",
                             tried)};
}

Strings whole_options(const Strings &flags) {
  Strings options;
  bool awaits_argument = false;
  for (const std::string &flag : flags) {
    const bool is_argument = !options.empty() && (awaits_argument || !flag.starts_with('-'));
    if (is_argument) {
      options.back() += " " + flag;
    } else {
      options.push_back(flag);
    }
    awaits_argument = !is_argument && !contains(flag, "=") && (flag.starts_with("-X") || flag.ends_with("-options"));
  }
  return options;
}

}  // namespace warpcheck
