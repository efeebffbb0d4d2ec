#include "run/case_record.h"

#include "cases/source.h"

namespace warpcheck {
namespace {

// Results get passed around, so they hold no more of a user's source than a report shows.
constexpr int excerpt_lines_before = 8;
constexpr int excerpt_lines_after = 3;
constexpr size_t excerpt_line_limit = 400;

void add_excerpts(CaseRecord &record, const Case &subject, const fs::path &file, const std::set<int> &checked) {
  std::string text(without_bom(read_file(file, source_size_limit)));
  if (text.ends_with('\n')) text.pop_back();
  const Strings lines = split(text, '\n');
  int next = 0;  // the line after the last one kept
  for (const int line : checked) {
    const int first = std::max(1, line - excerpt_lines_before);
    if (first > next) record.excerpts.push_back({subject.shown(file), next = first});
    for (; next <= line + excerpt_lines_after && std::cmp_less_equal(next, lines.size()); ++next) {
      std::string_view content = lines[next - 1];
      if (content.ends_with('\r')) content.remove_suffix(1);
      record.excerpts.back().text += printable(content, excerpt_line_limit) + "\n";
    }
  }
}

}  // namespace

CaseRecord record_of(const Case &subject, std::string source) {
  CaseRecord record{printable(subject.title), std::move(source), subject.fingerprint};
  std::map<fs::path, std::set<int>> checked;
  for (const Check &check : subject.checks) {
    const SourceLine line = subject.line_of(check);
    checked[line.file].insert(line.line);
  }
  for (const auto &[file, lines] : checked) add_excerpts(record, subject, file, lines);
  for (const auto &[label, line] : subject.labels) record.labels[printable(label)] = where_text(subject, line);
  return record;
}

}  // namespace warpcheck
