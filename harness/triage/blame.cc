#include "triage/blame.h"

#include <pugixml.hpp>

#include "base/error.h"
#include "base/version.h"
#include "bundle/bundle.h"
#include "report/wording.h"
#include "toolchain/discover.h"
#include "triage/case_copy.h"
#include "triage/culprit.h"
#include "triage/own_word.h"

namespace warpcheck {
namespace {

// A toolchain or a bundle that is at hand. A version is empty where it lacks that tool.
struct Spare {
  ToolchainPaths paths;
  std::string bundle;
  std::string compiler;
  std::string debugger;
};

std::vector<Spare> spares_at_hand(const Strings &bundles, const Say &say) {
  std::vector<Spare> spares;
  for (const ToolchainPaths &paths : discover_toolchains()) {
    try {
      spares.push_back({paths, "", paths.nvcc.empty() ? "" : nvcc_version(paths),
                        paths.cuda_gdb.empty() ? "" : cuda_gdb_version(paths)});
    } catch (const Error &error) {
      say("Left out: " + split(error.what(), '\n').front());
    }
  }
  for (const std::string &file : bundles) spares.push_back({{}, file, Bundle(file).manifest().toolchain.nvcc.version});
  std::ranges::stable_sort(spares, {}, [](const Spare &spare) {
    return parse_version(spare.compiler.empty() ? spare.debugger : spare.compiler);
  });
  return spares;
}

// A toolchain is chosen by its name where it has one, which brings its saved environment along.
ToolchainRequest request_for(const ToolchainPaths &paths) {
  if (!paths.name.empty()) return {.names = {paths.name}};
  return {.nvcc = paths.nvcc, .cuda_gdb = paths.cuda_gdb};
}

// With no toolchain named, the fault is looked for under each in turn, the newest first.
Failure find_failing(const BlameOptions &options, const std::vector<Spare> &spares, const Say &say) {
  Failure failure = examine_case(options);
  const ToolchainRequest &named = options.run.toolchains;
  const bool free_to_look = named.names.empty() && named.nvcc.empty() && named.cuda_gdb.empty();
  for (auto spare = spares.rbegin(); spare != spares.rend() && free_to_look && !failure.result.failed(); ++spare) {
    if (spare->paths.nvcc.empty() || spare->paths.cuda_gdb.empty()) continue;
    TriageOptions other = options;
    other.run.toolchains = request_for(spare->paths);
    try {
      failure = examine_case(other);
    } catch (const Error &error) {
      say(fmt::format("Left out {}: {}", spare->compiler, split(error.what(), '\n').front()));
    }
  }
  if (!failure.result.failed()) {
    fail("{} does not fail under {}{}, so there is nothing to blame", failure.subject.name,
         free_to_look ? "any toolchain at hand" : "that toolchain", options.run.no_gpu ? " with no GPU" : "");
  }
  if (failure.by_chance)
    fail("cannot tell: {} does not fail on every try, so a pass would prove nothing", failure.check.id);
  return failure;
}

class Inquiry {
 public:
  Inquiry(const Failure &failure, const Say &say)
      : failure_(failure),
        say_(say),
        copy_(gather_case(failure)),
        program_(write_case_copy(copy_, failure, folder_ / "whole")) {
    swaps.compiler = failure.toolchain.identity.nvcc.version;
    const Trial trial = failure.subject.trials.at(failure.check.trial);
    const bool debugs =
        trial != Trial::build && trial != Trial::debug_info && failure.result.last.outcome != Outcome::build_error;
    if (debugs) swaps.debugger = failure.toolchain.identity.cuda_gdb.version;
    swaps.compilers = {{swaps.compiler, Swap::Finding::bad}};
    if (debugs) swaps.debuggers = {{swaps.debugger, Swap::Finding::bad}};
    // The cut-down copy stands for the case from here on, so it must fail as the case does.
    if (attempt(options_for_copy(failure, program_)).finding != Swap::Finding::bad)
      fail("cannot tell: {} does not fail when it is tried by itself in another folder", failure.check.id);
  }

  void swap_tools(const std::vector<Spare> &spares) {
    for (const Spare &spare : spares) {
      if (is_new(swaps.compilers, spare.compiler))
        note(swaps.compilers, "nvcc", spare.compiler, with(spare, failure_.toolchain.paths.cuda_gdb));
    }
    if (swaps.debugger.empty()) return;
    for (const Spare &spare : spares) {
      RunOptions options = options_for_copy(failure_, program_);
      options.toolchains.cuda_gdb = spare.paths.cuda_gdb;
      if (is_new(swaps.debuggers, spare.debugger)) note(swaps.debuggers, "cuda-gdb", spare.debugger, options);
    }
    if (name_culprit(swaps).found) return;
    for (const Spare &spare : spares) {
      const bool both_differ = spare.compiler != swaps.compiler && spare.debugger != swaps.debugger;
      if (both_differ && !spare.debugger.empty() && is_new(swaps.toolkits, spare.compiler))
        note(swaps.toolkits, "both of", spare.compiler, with(spare, spare.paths.cuda_gdb));
    }
  }

  // Returns the fewest that still show the fault.
  Strings drop_flags() {
    Strings all = failure_.flags.flags;
    all.insert(all.end(), failure_.subject.build.flags.begin(), failure_.subject.build.flags.end());
    Strings kept = whole_options(all);
    RunOptions options = options_for_copy(failure_, write_case_copy(copy_, failure_, folder_ / "bare", true));
    options.flag_set_files = {folder_ / "flags.xml"};
    options.flags = {"fewer"};
    const Side side = failure_.check.place.side;
    const bool builds = failure_.result.last.outcome != Outcome::build_error;
    for (size_t i = kept.size(); i-- > 0;) {
      const std::string flag = kept[i];
      // Without debug info every stop fails, whatever the fault.
      if (builds &&
          ((side == Side::host && flag == "-g") || (side == Side::device && (flag == "-G" || flag == "-lineinfo"))))
        continue;
      Strings fewer = kept;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
      write_flag_set(fewer);
      const Swap swap = tell("without " + flag, attempt(options));
      if (swap.finding == Swap::Finding::bad) kept = fewer;
      if (swap.finding == Swap::Finding::good) swaps.curing_flags.insert(swaps.curing_flags.begin(), flag);
    }
    return kept;
  }

  Swaps swaps;

 private:
  static bool is_new(const std::vector<Swap> &tried, const std::string &version) {
    return !version.empty() && std::ranges::count(tried, version, &Swap::version) == 0;
  }

  RunOptions with(const Spare &compiler, const fs::path &debugger) const {
    RunOptions options = options_for_copy(failure_, program_);
    options.toolchains = request_for(compiler.paths);
    options.toolchains.cuda_gdb = debugger;
    options.toolchains.host_compiler = failure_.options.toolchains.host_compiler;
    options.bundle = compiler.bundle;
    if (!compiler.bundle.empty()) {
      options.cases = {failure_.subject.name};
      options.flag_set_files.clear();
    }
    return options;
  }

  void write_flag_set(const Strings &flags) const {
    pugi::xml_document document;
    pugi::xml_node set = document.append_child("flag-sets").append_child("flag-set");
    set.append_attribute("name") = "fewer";
    set.append_attribute("device") = "values";
    // -w stands in for no flags, which a flag set may not have.
    set.append_attribute("flags") = flags.empty() ? "-w" : join(flags, " ").c_str();
    set.append_attribute("code") = join(failure_.flags.code, " ").c_str();
    document.save_file((folder_ / "flags.xml").c_str());
  }

  Swap attempt(const RunOptions &options) const {
    try {
      const Results results = run_quietly(options);
      const auto result = std::ranges::find(results.results, failure_.check.id, &Result::check);
      if (result == results.results.end()) return {.detail = "it has no such check"};
      if (!options.bundle.empty() && results.cases.begin()->second.fingerprint != failure_.subject.fingerprint)
        return {.detail = "the bundle holds another version of the case"};
      if (result->status == Status::flaky) return {.detail = "flaky"};
      if (result->last.outcome == Outcome::pass) return {.finding = Swap::Finding::good};
      if (same_fault(failure_.result.last, result->last)) return {.finding = Swap::Finding::bad};
      return {.detail = fmt::format("{}: {}", name_of(result->last.outcome), join(words(result->message), " "))};
    } catch (const Error &error) {
      return {.detail = split(error.what(), '\n').front()};
    }
  }

  Swap tell(const std::string &change, Swap swap) const {
    constexpr std::array findings = {"passes", "fails alike", "no evidence: "};
    say_(fmt::format("  {:<22} {}{}", change, findings.at(static_cast<size_t>(swap.finding)),
                     printable(swap.detail, 200)));
    return swap;
  }

  void note(std::vector<Swap> &tried, const std::string &part, const std::string &version,
            const RunOptions &options) const {
    tried.push_back(tell(part + " " + version, attempt(options)));
    tried.back().version = version;
  }

  const Failure &failure_;
  const Say &say_;
  TempDir folder_;
  CaseCopy copy_;
  fs::path program_;
};

}  // namespace

bool blame_case(const BlameOptions &options, const Say &say) {
  const std::vector<Spare> spares = spares_at_hand(options.bundles, say);
  const Failure failure = find_failing(options, spares, say);
  say(fmt::format("{} [{}, {}]", result_text(failure.result), failure.result.flags, failure.check.id));
  say(fmt::format("Starting from {}:", toolchain_text(failure.toolchain.identity)));
  Inquiry inquiry(failure, say);
  inquiry.swap_tools(spares);
  const Strings fewest = inquiry.drop_flags();
  const Blame culprit = name_culprit(inquiry.swaps);
  say(culprit.text);
  say("Fewest flags that show it: " + (fewest.empty() ? "none" : join(fewest, " ")));
  return culprit.found;
}

}  // namespace warpcheck
