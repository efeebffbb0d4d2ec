#include "explore/ledger.h"

#include "triage/bug.h"

namespace warpcheck::explore {
namespace {

std::string totals_text(const Totals &totals) {
  std::string text = fmt::format("{}, {} and {} in {:.0f} s, of which the search took {:.0f} s.\n",
                                 count_of(totals.programs, "program"), count_of(totals.checks, "check"),
                                 count_of(totals.values, "device value"), totals.seconds, totals.search_seconds);
  if (totals.values > 0) {
    const double values = 60 * static_cast<double>(totals.values);
    text += fmt::format("{:.0f} values a minute while searching, and {:.0f} over all.\n",
                        values / totals.search_seconds, values / totals.seconds);
  }
  text += fmt::format("Search: {}\n", totals.search.text());
  if (totals.follow_up.builds > 0) text += fmt::format("Confirming and shrinking: {}\n", totals.follow_up.text());
  for (const auto &[name, count] : totals.known) text += fmt::format("Known: {}, {}\n", name, count_of(count, "check"));
  return text;
}

}  // namespace

Ledger::Ledger(fs::path folder, Strings again) : folder_(std::move(folder)), again_(std::move(again)) {
  refuse_to_overwrite(folder_);
}

Entry &Ledger::add(Suspect suspect, std::string doubt, double seconds) {
  const fs::path folder = folder_ / (doubt.empty() ? "findings" : "unconfirmed") / std::to_string(++added_);
  const Symptom symptom = suspect.alarm.symptom;
  Entry &entry = entries_.emplace_back(Entry{std::move(suspect), std::move(doubt), {symptom}, folder});
  entry.found_after = seconds;
  rewrite(entry);
  return entry;
}

void Ledger::rewrite(Entry &entry) {
  const Specimen &specimen = entry.suspect.specimen;
  fs::remove_all(entry.folder / specimen.origin);  // its second source may be gone
  const WrittenCase written =
      write_case(specimen, entry.folder, specimen.origin, "",
                 fmt::format("Under the flag set {}: {}", specimen.flags->name, entry.suspect.alarm.symptom.text()));
  entry.source = entry.folder / written.files.source.filename();
  entry.lines = written.lines;
}

void Ledger::remove(const Entry &entry) {
  fs::remove_all(entry.folder);
  entries_.remove_if([&](const Entry &other) { return &other == &entry; });
}

Entry *Ledger::entry_for(const Symptom &symptom, const Entry *other_than) {
  for (Entry &entry : entries_) {
    // What was not confirmed is not tried again, but neither does it stand for anything wider.
    const auto stands_for = [&](const Symptom &own) {
      return own.covers(symptom) && (entry.doubt.empty() || (other_than == nullptr && symptom.covers(own)));
    };
    if (&entry != other_than && std::ranges::any_of(entry.symptoms, stands_for)) return &entry;
  }
  return nullptr;
}

std::string Ledger::describe(const Entry &entry) const {
  const Suspect &suspect = entry.suspect;
  Strings command = {"warpcheck", "run", entry.source, "--flags", suspect.specimen.flags->name, "--isolate"};
  command.insert(command.end(), again_.begin(), again_.end());
  std::string text = fmt::format("{}: {}\n  {}\n  {}, {}; ", entry.source.string(), suspect.alarm.symptom.text(),
                                 printable(suspect.alarm.result.message, 600), count_of(entry.lines, "line"),
                                 count_of(suspect.sightings, "failed check"));
  if (!entry.doubt.empty()) {
    text += "not confirmed: " + printable(entry.doubt, 600);
  } else {
    text += fmt::format("confirmed after {:.0f} s, ", entry.found_after);
    text += entry.shrunk_after > 0 ? fmt::format("shrunk after {:.0f} s", entry.shrunk_after) : "not fully shrunk";
  }
  if (!entry.bug.empty()) text += "\n  " + entry.bug;
  return fmt::format("{}\n  again: {}\n", text, shell_line(command));
}

std::string Ledger::save(const std::string &heading, const Totals &totals) const {
  std::string findings;
  std::string unconfirmed;
  size_t count = 0;
  std::vector<Cause> causes;
  for (const Entry &entry : entries_) {
    (entry.doubt.empty() ? findings : unconfirmed) += "\n" + describe(entry);
    if (!entry.doubt.empty()) continue;
    ++count;
    const std::string name = entry.suspect.specimen.origin + "-" + entry.folder.filename().string();
    for (const Symptom &symptom : entry.symptoms) causes.push_back({name, symptom});
  }
  std::string summary = fmt::format("{}\n{}{}\n{}{}, and {} not confirmed.\n", heading, findings, unconfirmed,
                                    totals_text(totals), count_of(count, "finding"), entries_.size() - count);
  write_file(folder_ / "summary.txt", summary);
  write_file(folder_ / "causes.xml", causes_xml(causes));
  return summary;
}

}  // namespace warpcheck::explore
