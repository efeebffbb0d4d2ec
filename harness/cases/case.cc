#include "cases/case.h"

namespace warpcheck {

std::string_view name_of(CheckKind kind) {
  constexpr std::array names = {"value",      "pointee",       "type",         "printed", "locals", "arguments",
                                "backtrace",  "kernel",        "threads",      "lanes",   "next",   "step",
                                "finish",     "watch",         "returns",      "never",   "set",    "breakpoint",
                                "fault-kind", "fault-line",    "fault-thread", "output",  "builds", "code",
                                "described",  "described-type"};
  static_assert(names.size() == static_cast<size_t>(CheckKind::described_type) + 1);
  return names.at(static_cast<size_t>(kind));
}

std::string Case::shown(const fs::path &file) const {
  return printable(display_path(unpacked_in.empty() ? file : "/" / file.lexically_relative(unpacked_in)));
}

SourceLine Case::line_of(const Check &check) const {
  const auto found = labels.find(check.place.label);
  return found == labels.end() ? SourceLine{xml, check.xml_line} : found->second;
}

}  // namespace warpcheck
