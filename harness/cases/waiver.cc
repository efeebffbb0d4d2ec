#include "cases/waiver.h"

#include <fmt/format.h>

#include <chrono>

#include "cases/flag_set.h"
#include "cases/xml.h"

namespace warpcheck {
namespace {

// Only this one spelling, in which the order of the texts is the order of the days.
bool is_calendar_day(const std::string &text) {
  const Strings parts = split(text, '-');
  if (parts.size() != 3) return false;
  const auto year = to_number<std::uint16_t>(parts[0]).value_or(0);
  const unsigned month = to_number<std::uint8_t>(parts[1]).value_or(0);
  const unsigned day = to_number<std::uint8_t>(parts[2]).value_or(0);
  return text.size() == 10 && text == fmt::format("{:04}-{:02}-{:02}", year, month, day) &&
         (std::chrono::year(year) / std::chrono::month(month) / std::chrono::day(day)).ok();
}

Waiver read_waiver(const XmlElement &element, const fs::path &file) {
  element.allow({"case", "check", "flags", "toolchain", "outcome", "reason", "expires"});
  // An attribute left empty by mistake must not widen the waiver.
  const auto if_given = [&](const char *name) { return element.given(name) ? element.required(name) : ""; };
  Waiver waiver{.cases = element.required("case"),
                .check = if_given("check"),
                .flag_sets = read_flag_set_names(element),
                .toolchain = if_given("toolchain"),
                .reason = element.required("reason"),
                .expires = element.required("expires"),
                .written_at = fmt::format("{}:{}", display_path(file), element.line())};
  if (element.given("outcome")) {
    waiver.outcome =
        static_cast<Outcome>(element.keyword("outcome", {outcome_names.begin() + 1, outcome_names.end()}) + 1);
  }
  if (!is_calendar_day(waiver.expires))
    element.fail(fmt::format("'expires' is a day such as 2027-03-31, not '{}'", waiver.expires));
  return waiver;
}

}  // namespace

std::vector<Waiver> read_waivers(const Strings &files) {
  std::vector<Waiver> waivers;
  for (const std::string &file : files) {
    const XmlFile xml(file, "waivers");
    xml.root().allow({}, {"waiver"});
    for (const XmlElement &element : xml.root().children()) waivers.push_back(read_waiver(element, file));
  }
  return waivers;
}

}  // namespace warpcheck
