#include <fmt/format.h>

#include "cli/commands.h"
#include "run/selection.h"

namespace warpcheck {
namespace {

struct ListOptions {
  RunOptions selection{.flags = {"all"}};
  bool checks = false;
  bool families = false;
  bool flag_sets = false;
};

// As written, without the debug-info checks that are derived from them.
std::vector<const Check *> written_checks(const Case &subject) {
  std::vector<const Check *> checks;
  for (const Check &check : subject.checks) {
    if (subject.trials.at(check.trial) != Trial::debug_info) checks.push_back(&check);
  }
  return checks;
}

void print_row(const std::string &name, size_t width, const std::string &rest) {
  fmt::print("{}\n", replace_all(printable(trim(fmt::format("{:{}}  {}", name, width, rest))), "\n", " "));
}

int list_cases(const ListOptions &options) {
  const Suite suite = select_suite(options.selection, corpus_stock());
  if (options.flag_sets) {
    for (const FlagSet &set : suite.flag_sets) {
      print_row(set.name, 14,
                fmt::format("{}{}: {} {}", set.about, set.is_default ? " (default)" : "", join(set.flags, " "),
                            join(set.code, " ")));
    }
    return 0;
  }
  std::map<std::string, std::pair<size_t, size_t>> families;
  for (const Case &subject : suite.cases) {
    const std::vector<const Check *> checks = written_checks(subject);
    auto &[case_count, check_count] = families[split(subject.name, '/').front()];
    ++case_count;
    check_count += checks.size();
    if (options.checks) {
      for (const Check *check : checks) print_row(subject.name, 40, check->id);
    } else if (!options.families) {
      print_row(subject.name, 40, subject.title);
    }
  }
  if (!options.families) return 0;
  for (const auto &[name, counts] : families) {
    print_row(name, 14, fmt::format("{}, {}", count_of(counts.first, "case"), count_of(counts.second, "check")));
  }
  return 0;
}

}  // namespace

void add_list_command(CommandLine &line) {
  const auto options = std::make_shared<ListOptions>();
  CLI::App &list = line.add("list", "List cases, and check that their XML is right", "warpcheck list memory --checks",
                            options, list_cases);
  list.add_option("CASE", options->selection.cases, "Names, families, globs or paths; the whole corpus if none");
  list.add_option("--shard", options->selection.shard, "I/N: only that part");
  list.add_flag("--checks", options->checks, "A line for each check, with its id");
  list.add_flag("--families", options->families, "A line for each family, with its counts")->excludes("--checks");
  list.add_flag("--flags", options->flag_sets, "List the flag sets")->excludes("--checks", "--families");
}

}  // namespace warpcheck
