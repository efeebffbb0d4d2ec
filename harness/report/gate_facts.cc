#include "report/gate_facts.h"

#include <fmt/format.h>

#include "report/wording.h"

namespace warpcheck {
namespace {

std::string gate_side_text(const GateSide &side) {
  return fmt::format("{} ({}; {}), run {}, in {}", side.toolchain->name, toolchain_text(*side.toolchain),
                     machine_text(side.results()), side.results().started, side.source->name);
}

std::string first_few(Strings parts, std::string_view separator) {
  constexpr size_t most = 5;
  if (parts.size() > most) {
    parts[most] = fmt::format("and {} more", parts.size() - most);
    parts.resize(most + 1);
  }
  return join(parts, separator);
}

std::string setup_differences(const Gate &gate) {
  Strings parts;
  const auto differ = [&](std::string_view what, const std::string &before, const std::string &after) {
    if (before != after)
      parts.push_back(
          fmt::format("{} {} -> {}", what, before.empty() ? "none" : before, after.empty() ? "none" : after));
    return before != after;
  };
  for (const auto &[what, tool] :
       {std::pair{"nvcc", &ToolchainIdentity::nvcc}, std::pair{"cuda-gdb", &ToolchainIdentity::cuda_gdb},
        std::pair{"host compiler", &ToolchainIdentity::host_compiler}}) {
    const ToolIdentity &before = gate.before.toolchain->*tool;
    const ToolIdentity &after = gate.after.toolchain->*tool;
    if (!differ(what, before.version, after.version) && before.fingerprint != after.fingerprint)
      parts.push_back(fmt::format("another build of {} {}", what, after.version));
  }
  const Results &before = gate.before.results();
  const Results &after = gate.after.results();
  differ("driver", before.machine.driver, after.machine.driver);
  differ("GPU", before.machine.gpu, after.machine.gpu);
  differ("architecture", gate.before.toolchain->arch, gate.after.toolchain->arch);
  differ("operating system", before.machine.os, after.machine.os);
  differ("mode", before.mode, after.mode);
  return parts.empty() ? "none: the same tools, driver and GPU" : join(parts, "; ");
}

std::string corpus_differences(const Results &before, const Results &after) {
  Strings edited;
  Strings removed;
  Strings added;
  for (const auto &[name, record] : before.cases) {
    const auto found = after.cases.find(name);
    if (found == after.cases.end()) {
      removed.push_back(name);
    } else if (found->second.fingerprint != record.fingerprint) {
      edited.push_back(name);
    }
  }
  for (const auto &entry : after.cases) {
    if (!before.cases.contains(entry.first)) added.push_back(entry.first);
  }
  Strings parts;
  for (const auto &[names, what] :
       {std::pair{&edited, "edited"}, std::pair{&removed, "removed"}, std::pair{&added, "added"}}) {
    if (!names->empty())
      parts.push_back(fmt::format("{} {} ({})", count_of(names->size(), "case"), what, first_few(*names, ", ")));
  }
  if (!parts.empty()) return join(parts, "; ");
  return before.selection == after.selection ? "the same" : "the same cases, under flag sets that differ";
}

std::string not_compared_text(const Gate &gate) {
  Strings parts;
  if (gate.only_before > 0) parts.push_back(fmt::format("{} only in the old", gate.only_before));
  if (gate.only_after > 0) parts.push_back(fmt::format("{} only in the new", gate.only_after));
  for (const auto &[reason, count] : gate.skipped) parts.push_back(fmt::format("{} skipped ({})", count, reason));
  return parts.empty() ? "nothing" : first_few(parts, "; ");
}

}  // namespace

GateOutline::Line outline_line(std::string label, std::string_view text) {
  return {std::move(label), printable(join(words(text), " "), 1000)};
}

std::vector<GateOutline::Line> facts_of(const Gate &gate) {
  std::vector<GateOutline::Line> facts = {
      outline_line("Old", gate_side_text(gate.before)),
      outline_line("New", gate_side_text(gate.after)),
      outline_line("Differences", setup_differences(gate)),
      outline_line("Corpus", corpus_differences(gate.before.results(), gate.after.results())),
      outline_line("Compared", fmt::format("{} in {}, with {}; {} failing on both sides",
                                           count_of(gate.compared, "check"), count_of(gate.compared_cases, "case"),
                                           count_of(gate.device_values, "device value"), gate.still_failing)),
      outline_line("Not compared", not_compared_text(gate))};
  std::set<const Waiver *> used;
  for (const Change &change : gate.changes) used.insert(change.waiver);
  for (const Waiver &waiver : gate.rules->waivers) {
    if (used.contains(&waiver)) continue;
    facts.push_back(outline_line(gate.rules->expired(waiver) ? "Expired waiver" : "Unused waiver",
                                 fmt::format("{}: {}, until {}", waiver.written_at, waiver.cases, waiver.expires)));
  }
  return facts;
}

}  // namespace warpcheck
