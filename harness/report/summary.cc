#include "report/summary.h"

#include "base/error.h"
#include "judge/status.h"
#include "report/markdown.h"
#include "report/wording.h"
#include "results/results_file.h"
#include "toolchain/toolchain.h"

namespace warpcheck {
namespace {

constexpr std::string_view summary_mark = "<!-- Written by `warpcheck publish summary`. -->\n";

// All that the runs say of one pair of nvcc and cuda-gdb.
struct Digest {
  std::string name;
  std::set<std::string> runs;
  std::map<std::array<std::string, 3>, Result> results;  // by case, check and flag set
  std::map<std::string, FaultRecord> faults;

  Tally tally(const std::string &flags = "") const {
    Tally tally;
    for (const auto &[key, result] : results) {
      if (flags.empty() || result.flags == flags) tally.add(result);
    }
    return tally;
  }

  size_t cases(const std::string &flags = "") const {
    std::set<std::string> names;
    for (const auto &[key, result] : results) {
      if ((flags.empty() || result.flags == flags) && result.last.outcome != Outcome::skipped) names.insert(key[0]);
    }
    return names.size();
  }

  std::set<std::string> flag_sets() const {
    std::set<std::string> names;
    for (const auto &[key, result] : results) names.insert(result.flags);
    return names;
  }

  size_t failures_of(const std::string &id) const {
    return std::ranges::count_if(
        results, [&](const auto &entry) { return entry.second.status == Status::known && entry.second.fault == id; });
  }
};

void add_run(const Results &run, const std::vector<KnownFault> &faults, std::vector<Digest> &digests) {
  for (const ToolchainIdentity &tools : run.toolchains) {
    std::string name = name_by_versions(tools);
    std::ranges::replace_if(
        name, [](char c) { return !is_name_char(c) && c != '.' && c != '+'; }, '-');
    const auto known = std::ranges::find(digests, name, &Digest::name);
    Digest &digest = known == digests.end() ? digests.emplace_back(Digest{name}) : *known;
    digest.runs.insert(fmt::format("{}: {}; {}{}", run.started.substr(0, 10), toolchain_text(tools), machine_text(run),
                                   run.complete ? "" : "; cut short"));
    for (const KnownFault &fault : faults) digest.faults.try_emplace(fault.id, FaultRecord{fault.reason});
    digest.faults.insert(run.faults.begin(), run.faults.end());
    const Expectations today(faults, tools, run.machine);
    for (Result result : run.results) {
      if (result.toolchain != tools.name) continue;
      // A fault may have become known since the run.
      if (result.status == Status::unexpected && result.failed()) today.classify(result, false);
      const auto [entry, added] = digest.results.try_emplace({result.case_name, result.check, result.flags}, result);
      if (result.last.outcome != Outcome::skipped) entry->second = result;
    }
  }
}

std::string table_row(const Strings &cells) { return "| " + join(cells, " | ") + " |\n"; }

std::string table_head(const Strings &cells) { return table_row(cells) + table_row(Strings(cells.size(), "---")); }

bool has_finding(const fs::path &reports, const std::string &id) {
  const bool plain = std::ranges::all_of(id, [](char c) { return is_name_char(c) || c == '-'; });
  return plain && is_file(reports / "findings" / id / "report.md");
}

std::string fault_cell(const fs::path &folder, const std::string &id, const std::string &reason) {
  return (has_finding(folder, id) ? fmt::format("[{}](findings/{}/report.md)", prose(id), id) : prose(id)) + ": " +
         prose(reason);
}

const Strings &tally_headings() {
  static const Strings headings = {"Cases run", "Checks passed", "Failed as known faults", "Unexpected or flaky",
                                   "Skipped"};
  return headings;
}

Strings tally_cells(const Digest &digest, const std::string &flags) {
  const Tally tally = digest.tally(flags);
  Strings cells;
  for (const size_t count :
       {digest.cases(flags), tally.passed + tally.fixed, tally.known, tally.unexpected + tally.flaky, tally.skipped})
    cells.push_back(std::to_string(count));
  return cells;
}

Strings headed(const std::string &first, Strings rest) {
  rest.insert(rest.begin(), first);
  return rest;
}

std::string toolchain_page(const Digest &digest, const fs::path &folder) {
  std::string text = fmt::format("# CUDA {}\n\nIn {}: {}.\n\n", prose(digest.name), count_of(digest.cases(), "case"),
                                 tally_text(digest.tally()));
  for (const std::string &run : digest.runs) text += "- " + prose(run) + "\n";
  text += "\n" + table_head(headed("Flag set", tally_headings()));
  for (const std::string &flags : digest.flag_sets())
    text += table_row(headed(prose(flags), tally_cells(digest, flags)));

  std::string faults;
  for (const auto &[id, fault] : digest.faults) {
    if (const size_t count = digest.failures_of(id); count > 0)
      faults += table_row({fault_cell(folder, id, fault.reason), std::to_string(count)});
  }
  if (!faults.empty()) text += "\n## Known faults\n\n" + table_head({"Fault", "Checks that fail"}) + faults;

  std::map<std::string, size_t> red;
  for (const auto &[key, result] : digest.results) {
    if (result.red()) ++red[result.case_name];
  }
  if (!red.empty()) text += "\n## Unexpected or flaky\n\n" + table_head({"Case", "Checks"});
  for (const auto &[name, count] : red) text += table_row({prose(name), std::to_string(count)});
  return text;
}

std::string standing(const Digest &digest, const std::vector<KnownFault> &faults, const std::string &id) {
  if (const size_t count = digest.failures_of(id); count > 0) return fmt::format("**{}**", count);
  std::string word = "not run";
  for (const KnownFault &fault : faults) {
    if (fault.id != id) continue;
    for (auto entry = digest.results.lower_bound({fault.case_name, fault.check, ""});
         entry != digest.results.end() && entry->first[0] == fault.case_name && entry->first[1] == fault.check;
         ++entry) {
      const Result &result = entry->second;
      if (!fault.holds_under(result.flags)) continue;
      if (result.red()) return "other";
      if (result.last.outcome == Outcome::pass) word = "passes";
      if (result.status == Status::known && word != "passes") word = "other";
    }
  }
  return word;
}

std::string comparison_page(const std::vector<Digest> &digests, const std::vector<KnownFault> &faults,
                            const fs::path &folder) {
  std::map<std::string, std::string> reasons;
  for (const KnownFault &fault : faults) reasons.emplace(fault.id, fault.reason);
  Strings names = {""};
  Strings flag_sets = {"Flag sets"};
  for (const Digest &digest : digests) {
    names.push_back(fmt::format("[{}]({}.md)", prose(digest.name), digest.name));
    flag_sets.push_back(std::to_string(digest.flag_sets().size()));
    for (const auto &[id, fault] : digest.faults) {
      if (digest.failures_of(id) > 0) reasons.emplace(id, fault.reason);
    }
  }
  std::string text =
      "# Results by toolchain\n\nA fault's cell counts the checks that it spoils. \"passes\" means that its checks "
      "pass wherever no other known fault\nspoils them, and \"other\" that they fail in another way. A fault's link "
      "leads to a folder that is ready to file.\n\n" +
      table_head(names) + table_row(flag_sets);
  for (size_t i = 0; i < tally_headings().size(); ++i) {
    Strings row = {tally_headings()[i]};
    for (const Digest &digest : digests) row.push_back(tally_cells(digest, "").at(i));
    text += table_row(row);
  }
  for (const auto &[id, reason] : reasons) {
    Strings row = {fault_cell(folder, id, reason)};
    for (const Digest &digest : digests) row.push_back(standing(digest, faults, id));
    text += table_row(row);
  }
  return text;
}

}  // namespace

std::string finding_of(const std::string &fault_id) {
  try {
    return has_finding(data_root() / "reports", fault_id) ? "reports/findings/" + fault_id : "";
  } catch (const Error &) {
    return "";  // reports are drawn on machines with no corpus too
  }
}

std::vector<fs::path> write_summaries(const Strings &results, const fs::path &folder) {
  const std::vector<KnownFault> faults = read_known_faults({data_root() / "expected/known-faults.xml"});
  std::vector<Digest> digests;
  for (const std::string &path : results) add_run(read_results(path), faults, digests);
  if (digests.empty()) fail("those results name no toolchain");
  std::ranges::sort(digests, {}, [](const Digest &digest) {
    return std::pair(parse_version(split(digest.name, '+').front()), digest.name);
  });
  std::map<fs::path, std::string> pages = {{folder / "README.md", comparison_page(digests, faults, folder)}};
  for (const Digest &digest : digests) pages.emplace(folder / (digest.name + ".md"), toolchain_page(digest, folder));
  std::vector<fs::path> files;
  for (const auto &[file, text] : pages) {
    if (fs::exists(file) && read_head(file, summary_mark.size()) != summary_mark)
      fail("{} is not warpcheck's, and would be replaced; give --out another folder", file.string());
    files.push_back(file);
  }
  for (const auto &[file, text] : pages) write_file(file, std::string(summary_mark) + text);
  return files;
}

}  // namespace warpcheck
