#include "run/earlier_run.h"

#include "base/error.h"
#include "results/results_file.h"

namespace warpcheck {
namespace {

Strings values_of_option(const Strings &command, std::string_view option) {
  Strings values;
  for (size_t i = 0; i + 1 < command.size(); ++i) {
    if (command[i] == option) values.push_back(command[++i]);
  }
  return values;
}

}  // namespace

RunOptions with_earlier_toolchains(RunOptions options) {
  if (options.failed.empty()) return options;
  Results before = read_results(options.failed);
  if (before.mode == "dump") fail("{} was judged from a core dump, so there is no run to repeat", options.failed);
  ToolchainRequest &request = options.toolchains;
  const bool same_tools = request.names.empty() && request.nvcc.empty() && options.bundle.empty();
  for (const ToolchainIdentity &toolchain : before.toolchains) {
    const auto failed_here = [&](const Result &result) {
      return result.toolchain == toolchain.name && result.to_retry();
    };
    if (std::ranges::none_of(before.results, failed_here)) continue;
    const Strings &again = before.again[toolchain.name];
    const auto fill = [&](std::string &setting, std::string_view option, const std::string &otherwise = "") {
      const Strings values = values_of_option(again, option);
      if (setting.empty()) setting = values.empty() ? otherwise : values.front();
    };
    if (options.flag_set_files.empty()) options.flag_set_files = values_of_option(again, "--flag-sets");
    if (!same_tools) continue;
    std::ranges::copy(values_of_option(again, "--toolchain"), std::back_inserter(request.names));
    fill(options.bundle, "--bundle");
    // That run's default toolchain need not be today's, so it is chosen by its paths.
    const bool unnamed = request.names.empty();
    fill(request.cuda_gdb, "--cuda-gdb", unnamed ? toolchain.cuda_gdb.path : "");
    if (!options.bundle.empty()) continue;
    fill(request.nvcc, "--nvcc", unnamed ? toolchain.nvcc.path : "");
    fill(request.host_compiler, "--host-compiler");
    fill(options.arch, "--arch");
  }
  return options;
}

}  // namespace warpcheck
