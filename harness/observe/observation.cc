#include "observe/observation.h"

#include <fmt/format.h>

namespace warpcheck {

bool is_at_any(const Frame &frame, const Case &subject, const Strings &labels) {
  return std::ranges::any_of(labels, [&](const std::string &label) { return is_at(frame, subject.labels.at(label)); });
}

bool is_in_case(const Frame &frame, const Case &subject) {
  return std::ranges::any_of(subject.files,
                             [&](const fs::path &file) { return file.filename() == frame.file.filename(); });
}

std::string frame_text(const Frame &frame) {
  if (frame.file.empty())
    return fmt::format("{}, which has no source line", frame.function.empty() ? "code" : frame.function);
  return fmt::format("{}:{}", frame.file.filename().string(), frame.line);
}

Observation cut_short_by(const Stop &stop) {
  using Kind = Observation::Kind;
  switch (stop.kind) {
    case Stop::Kind::paused: return {Kind::not_reached, "the program stopped at " + frame_text(stop.frame)};
    case Stop::Kind::signal:
      return {Kind::crashed, fmt::format("the program got {} at {}", stop.detail, frame_text(stop.frame))};
    case Stop::Kind::exited: return {Kind::not_reached, "the program ran to its end"};
    case Stop::Kind::killed: return {Kind::crashed, "the program was killed by " + stop.detail};
    case Stop::Kind::failed: break;
  }
  return {Kind::not_reached, "cuda-gdb could not run the program: " + stop.detail};
}

}  // namespace warpcheck
