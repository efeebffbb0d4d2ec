#include "report/html.h"

#include <fmt/format.h>

#include "base/resources.h"
#include "report/gate_facts.h"
#include "report/gate_report.h"
#include "report/page.h"
#include "report/wording.h"
#include "results/results_file.h"

namespace warpcheck {
namespace {

std::string html_text(const std::string &text) {
  return replace_all(replace_all(printable(text, text.size()), "&", "&amp;"), "<", "&lt;");
}

// For a viewer that runs no scripts, as Jenkins does by default.
std::string plain_summary(const Page &page) {
  std::string text = page.verdict + "\n";
  for (const GateOutline::Line &fact : page.facts) text += fmt::format("\n{}: {}", fact.label, fact.text);
  for (const Page::Group &group : page.groups)
    text += fmt::format("\n{}: {}", group.name, tally_text(tally_of(*group.results, group.toolchain->name)));
  return text;
}

std::string html_of(const Page &page) {
  std::string script;
  for (const char *part : {"data", "parts", "summary", "trend", "detail", "grid", "main"})
    script += resource(fmt::format("report-{}.js", part));
  const auto filled = [&](std::string_view part) {
    return fmt::format(fmt::runtime(part), fmt::arg("mark", page.gate ? gate_mark : ""),
                       fmt::arg("verdict", html_text(page.verdict)), fmt::arg("style", resource("report.css")),
                       fmt::arg("summary", html_text(plain_summary(page))), fmt::arg("script", script));
  };
  // The data may be tens of megabytes, so it is written in its place and never copied.
  constexpr std::string_view slot = "{data}";
  constexpr size_t ample_bytes_for_a_row = 256;
  const std::string_view frame = resource("report.html");
  std::string html = filled(frame.substr(0, frame.find(slot)));
  if (!page.groups.empty()) html.reserve(page.groups.back().results->results.size() * 2 * ample_bytes_for_a_row);
  append_page_data(page, html);
  html += filled(frame.substr(frame.find(slot) + slot.size()));
  return html;
}

void give_run_verdict(Page &page, const Results &results) {
  Tally all;
  for (const Result &result : results.results) all.add(result);
  Strings red;
  if (all.unexpected > 0) red.push_back(count_of(all.unexpected, "unexpected result"));
  if (all.flaky > 0) red.push_back(count_of(all.flaky, "flaky result"));
  const bool tried = all.total() > all.skipped;
  page.verdict = !red.empty() ? join(red, " and ") + "." : (tried ? "Nothing unexpected." : "Nothing was tried.");
  if (all.known > 0) page.verdict += fmt::format(" {} failed as known faults.", count_of(all.known, "check"));
  if (!results.complete) page.verdict += " These are partial results: the run was cut short.";
  if (results.shard.count > 1)
    page.verdict += fmt::format(" This is only shard {}/{}.", results.shard.index, results.shard.count);
  if (results.mode == "no-gpu") page.verdict += " No GPU was used, so this says nothing of device debugging.";
  const bool whole = tried && results.complete && results.shard.count == 1 && results.mode != "no-gpu";
  page.tone = !red.empty() ? "bad" : (whole ? "good" : "open");
}

Page::Note note_on(const Change &change) {
  constexpr std::array<std::string_view, 5> kinds = {"regressed", "flaky", "vanished", "fixed", "new"};
  std::string text(kinds.at(static_cast<size_t>(change.kind)));
  if (const Waiver *waiver = change.waiver)
    text += fmt::format(", waived until {}: {}", waiver->expires, waiver->reason);
  return {text, change.blocks()};
}

}  // namespace

std::string html_report(const Results &results, const fs::path &folder, std::vector<Night> trend) {
  Page page{.facts = {outline_line("Machine", machine_text(results)),
                      outline_line("Run", fmt::format("{}, {} in {:.0f} s", results.started,
                                                      count_of(results.cases.size(), "case"), results.seconds))},
            .trend = std::move(trend)};
  give_run_verdict(page, results);
  for (const ToolchainIdentity &toolchain : results.toolchains)
    page.groups.push_back({toolchain.name, &results, &toolchain, folder});
  return html_of(page);
}

std::string gate_html(const Gate &gate) {
  constexpr std::array<const char *, 3> tones = {"good", "bad", "open"};
  const GateOutline outline = outline_of(gate, {.cases = 0});
  Page page{.gate = true, .verdict = outline.verdict, .tone = tones.at(gate.exit_code()), .facts = outline.facts};
  Strings headings;
  for (const GateOutline::Section &section : outline.sections) headings.push_back(section.heading);
  if (!headings.empty()) page.facts.insert(page.facts.begin(), outline_line("Changes", join(headings, "; ")));
  for (const auto &[age, side] : {std::pair{"Old ", gate.before}, std::pair{"New ", gate.after}})
    page.groups.push_back(
        {age + side.toolchain->name, &side.results(), side.toolchain, results_folder(side.source->name)});
  for (const Change &change : gate.changes) page.notes[&change.latest()] = note_on(change);
  return html_of(page);
}

std::string gate_html_without_verdict(const std::string &why) {
  return html_of({.gate = true, .verdict = why, .tone = "open"});
}

}  // namespace warpcheck
