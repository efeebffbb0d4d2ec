#include "run/selection.h"

#include "base/error.h"
#include "base/hash.h"
#include "results/results_file.h"

namespace warpcheck {
namespace {

std::vector<fs::path> with_given(std::vector<fs::path> files, const Strings &given) {
  for (const std::string &file : given) files.push_back(fs::absolute(file));
  return files;
}

// Turns --failed into cases and flag sets.
RunOptions narrowed_to_failures(RunOptions options, Suite &suite) {
  const Results before = read_results(options.failed);
  std::set<std::string> cases;
  std::set<std::string> flags;
  for (const Result &result : before.results) {
    if (!result.to_retry()) continue;
    suite.only.emplace(result.case_name, result.flags);
    cases.insert(before.cases.contains(result.case_name) ? before.cases.at(result.case_name).source : result.case_name);
    flags.insert(result.flags);
  }
  if (cases.empty()) fail("nothing failed in {}, so there is nothing to run", options.failed);
  if (options.cases.empty()) options.cases.assign(cases.begin(), cases.end());
  if (options.flags.empty()) options.flags.assign(flags.begin(), flags.end());
  return options;
}

}  // namespace

Stock corpus_stock() {
  const fs::path root = data_root();
  return {list_corpus(root), {root / "expected/flag-sets.xml"}, {root / "expected/known-faults.xml"}};
}

Suite select_suite(const RunOptions &given, const Stock &stock) {
  Suite suite;
  const RunOptions options = given.failed.empty() ? given : narrowed_to_failures(given, suite);
  const bool bundled = !stock.built_flag_sets.empty();

  suite.flag_set_files = with_given(stock.flag_set_files, options.flag_set_files);
  const std::vector<FlagSet> all_flags = read_flag_sets(suite.flag_set_files);
  std::vector<FlagSet> offered = all_flags;
  if (bundled) std::erase_if(offered, [&](const FlagSet &set) { return !has(stock.built_flag_sets, set.name); });
  suite.flag_sets = select_flag_sets(offered, bundled && options.flags.empty() ? Strings{"all"} : options.flags);

  suite.cases = read_cases(select_cases(stock.cases, options.cases));
  if (suite.cases.empty()) fail("there is no case to run");
  Strings flag_names;
  for (const FlagSet &set : all_flags) flag_names.push_back(set.name);
  for (const Case &subject : suite.cases) validate_flag_set_names(subject, flag_names);

  suite.known_fault_files = with_given(options.no_known_faults ? std::vector<fs::path>() : stock.known_fault_files,
                                       options.known_fault_files);
  suite.known_faults = read_known_faults(suite.known_fault_files);
  Strings names;
  for (const CaseFiles &files : stock.cases) names.push_back(files.name);
  validate_known_faults(suite.known_faults, suite.cases, bundled ? Strings() : names, all_flags);

  Strings parts;
  for (const Case &subject : suite.cases) {
    for (const FlagSet &set : suite.flag_sets) {
      const std::string built_with = hash_parts({set.name, join(set.flags, " "), join(set.code, " ")});
      if (suite.includes(subject, set)) parts.push_back(subject.name + subject.fingerprint + built_with);
    }
  }
  if (parts.empty()) fail("none of those cases failed under those flag sets in {}", options.failed);
  std::ranges::sort(parts);
  suite.selection = hash_parts(parts);
  if (!options.shard.empty()) {
    std::erase_if(suite.cases,
                  [shard = Shard::parse(options.shard)](const Case &subject) { return !shard.holds(subject.name); });
  }
  return suite;
}

std::string case_argument(const Case &subject, const Stock &stock) {
  if (!subject.project.empty()) return subject.project;
  return std::ranges::count(stock.cases, subject.source, &CaseFiles::source) > 0 ? subject.name
                                                                                 : subject.source.string();
}

}  // namespace warpcheck
