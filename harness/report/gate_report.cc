#include "report/gate_report.h"

#include "base/error.h"
#include "report/gate_outline.h"
#include "report/html.h"
#include "report/markdown.h"

namespace warpcheck {
namespace {

constexpr size_t comment_limit = 65536;  // GitHub's

std::string outline_text(const GateOutline::Line &line, bool markdown) {
  if (line.text.empty()) return line.label;
  return fmt::format("{}: {}", line.label, markdown ? code_span(line.text) : line.text);
}

std::string left_out_text(const GateOutline::Section &section) {
  return fmt::format("and {}; --all lists them", count_of(section.left_out, "more case"));
}

std::string markdown_of(const GateOutline &outline) {
  std::string text = fmt::format("{}## warpcheck gate\n\n**{}**\n\n", gate_mark, outline.verdict);
  for (const GateOutline::Line &fact : outline.facts) text += fmt::format("- {}\n", outline_text(fact, true));
  for (const GateOutline::Section &section : outline.sections) {
    text += fmt::format("\n### {}\n\n", section.heading);
    for (const GateOutline::Entry &entry : section.entries) {
      text += fmt::format("- {} ({})\n", code_span(entry.case_name), entry.summary);
      for (const GateOutline::Line &line : entry.lines) text += fmt::format("  - {}\n", outline_text(line, true));
    }
    if (section.left_out > 0) text += fmt::format("- {}\n", left_out_text(section));
  }
  return text;
}

bool holds_other_text(const fs::path &path) {
  const fs::file_status status = fs::symlink_status(path);
  return fs::exists(status) &&
         !(fs::is_regular_file(status) && (fs::is_empty(path) || read_head(path, gate_mark.size()) == gate_mark));
}

}  // namespace

void print_gate(Console &console, const Gate &gate, bool all) {
  const GateOutline outline = outline_of(gate, all ? OutlineLimits() : OutlineLimits{.cases = 200, .checks = 5});
  for (const GateOutline::Line &fact : outline.facts) console.line(outline_text(fact, false));
  for (const GateOutline::Section &section : outline.sections) {
    console.line("\n" + (section.blocks ? console.paint(Console::Colour::red, section.heading) : section.heading));
    for (const GateOutline::Entry &entry : section.entries) {
      std::string text = fmt::format("  {} ({})", entry.case_name, entry.summary);
      for (const GateOutline::Line &line : entry.lines) text += "\n    " + outline_text(line, false);
      console.line(text);
    }
    if (section.left_out > 0) console.line("  " + left_out_text(section));
  }
  console.line("\n" +
               console.paint(gate.exit_code() == 0 ? Console::Colour::green : Console::Colour::red, outline.verdict));
}

std::string gate_markdown(const Gate &gate, bool all) {
  if (all) return markdown_of(outline_of(gate, {}));
  for (size_t cases = 128;; cases /= 2) {
    std::string text = markdown_of(outline_of(gate, {.cases = cases, .checks = 3}));
    if (text.size() < comment_limit || cases == 0) return text;
  }
}

GateFiles::GateFiles(fs::path markdown, fs::path html) : markdown_(std::move(markdown)), html_(std::move(html)) {
  if (!html_.empty() && html_.lexically_normal() == markdown_.lexically_normal())
    fail("--markdown and --html both name {}", html_.string());
  for (const auto &[path, option] : {std::pair{markdown_, "--markdown"}, std::pair{html_, "--html"}}) {
    if (holds_other_text(path))
      fail("{} is not a gate's report, and would be replaced; give {} another file", path.string(), option);
  }
  const std::string none = "No verdict: the gate did not finish. Its log says why.";
  if (!markdown_.empty()) write_file(markdown_, markdown_of({.verdict = none}));
  if (!html_.empty()) write_file(html_, gate_html_without_verdict(none));
}

void GateFiles::write(const Gate &gate, bool all) const {
  if (!markdown_.empty()) write_file(markdown_, gate_markdown(gate, all));
  if (!html_.empty()) write_file(html_, gate_html(gate));
}

}  // namespace warpcheck
