#include "triage/dialogue.h"

#include <fmt/ranges.h>

#include "base/error.h"
#include "cases/read_checks.h"
#include "triage/pattern.h"

namespace warpcheck {
namespace {

std::string console_focus(const Place &place) {
  if (place.side != Side::device) return "";
  return fmt::format("block ({}) thread ({})", fmt::join(place.focus.block, ","), fmt::join(place.focus.thread, ","));
}

std::string file_and_line(const Case &subject, const std::string &label) {
  const SourceLine &line = subject.labels.at(label);
  return fmt::format("{}:{}", line.file.filename().string(), line.line);
}

Strings places_of(const Case &subject, const Strings &labels) {
  Strings places;
  for (const std::string &label : labels) places.push_back(file_and_line(subject, label));
  return places;
}

std::string console_line(const Case &subject, const std::string &label) {
  const SourceLine &line = subject.labels.at(label);
  const std::string name = line.file.filename();
  if (name.find_first_of("\n\"") != std::string::npos) fail("cuda-gdb's console cannot name the file {}", name);
  return shell_quote(name) == name ? fmt::format("{}:{}", name, line.line) : fmt::format("\"{}\":{}", name, line.line);
}

std::string break_command(const Case &subject, const std::string &label) {
  return "break " + console_line(subject, label);
}

std::string typed(const std::string &command) { return shell_line({"gdb", command}); }

std::string expression_of(const Check &check) {
  if (check.kind != CheckKind::pointee) return check.expression;
  return check.count > 0 ? fmt::format("*({})@{}", check.expression, check.count) : "*(" + check.expression + ")";
}

// Parentheses keep an expression from being read as a format or an option.
std::string operand(const std::string &expression) {
  return is_identifier(expression) ? expression : "(" + expression + ")";
}

std::string move_line(const Case &subject, const Check &move) {
  const bool watch = move.kind == CheckKind::watch;
  Strings call = {"move", watch ? "continue" : command_for(move), move.loose ? "64" : "1", console_focus(move.place)};
  std::ranges::copy(places_of(subject, move.labels), std::back_inserter(call));
  return (watch ? "gdb delete; " + typed(command_for(move)) + "; " : "") + shell_line(call);
}

void add_steps_before(const Case &subject, const Check &check, Strings &lines) {
  for (const Check &move : subject.checks) {
    const bool before = move.move < check.move || (move.move == check.move && !is_move(check.kind));
    if (move.trial == check.trial && is_move(move.kind) && before)
      lines.push_back(move_line(subject, move) + " || mishap not-reached 'an earlier step goes astray'");
  }
}

std::string lane_list(const std::string &expected) {
  const std::uint32_t mask = parse_lanes(expected).value();
  Strings lanes;
  for (int lane = 0; lane < 32; ++lane) {
    if ((mask >> lane & 1U) != 0) lanes.push_back(std::to_string(lane));
  }
  return join(lanes, " ");
}

std::string function_pattern(const std::string &function) {
  return "[ :]" + literal_pattern(function) + "(<.*>)? ?\\(";
}

std::string backtrace_pattern(const Case &subject, const Check &check) {
  std::string pattern;
  for (const ExpectedFrame &frame : check.frames) {
    const std::string place = frame.label.empty() ? "" : "[/ ]" + literal_pattern(file_and_line(subject, frame.label));
    pattern += fmt::format("#[0-9]+ [^#]*{}[^#]*{}[[:space:]]*",
                           replace_all(function_pattern(frame.function), ".*", "[^#]*"), place);
  }
  return check.place.side == Side::host ? pattern + "(#.*)?" : pattern;
}

std::string kernel_pattern(const std::string &launch) {
  const size_t open = launch.rfind("<<<");
  const std::string grid(between(launch.substr(open), "<<<(", ")"));
  const std::string block(between(launch.substr(open), "),(", ")"));
  return fmt::format(R"(.*\*[^*]* \({}\) +\({}\) +[^ ]*{}[<(].*)", fmt::join(parse_dim3(grid, 1).value(), ","),
                     fmt::join(parse_dim3(block, 1).value(), ","), literal_pattern(launch.substr(0, open)));
}

std::string fault_pattern(const std::string &kind) {
  const std::map<std::string, std::string> said = {
      {"illegal-address", "Illegal Address|Out.of.range Address|MMU Fault"},
      {"misaligned-address", "Misaligned Address"},
      {"invalid-address-space", "Invalid Address Space"},
      {"illegal-instruction", "Illegal Instruction"},
      {"stack-overflow", "Stack Overflow"},
      {"assert", "Warp Assert|Assertion failed"},
      {"trap", "SIGTRAP"}};
  return ".*(" + said.at(lower(kind)) + ").*";
}

Strings value_lines(const Check &check) {
  std::string whole = check.kind == CheckKind::returns ? "$returned" : operand(expression_of(check));
  Strings lines;
  if (check.kind == CheckKind::returns) {
    lines = {"[[ $moved == *'Value returned'* ]] || wrong 'finish reports no value'", typed("set $returned = $")};
  }
  // On the host, the type of the elements is needed to name device memory.
  if (check.device_memory && check.place.side == Side::host) {
    lines = {shell_line({"read_out", "whatis *(" + check.expression + ")"}), "element=${answer#type = }"};
    Check through = check;
    through.expression = "(@global \1 *)(" + check.expression + ")";
    whole = operand(expression_of(through));
  }
  const auto print = [](const std::string &expression) {
    return replace_all(shell_line({"read_out", "print " + expression}), "\1", "'\"$element\"'");
  };
  lines.insert(lines.end(), {print(whole), "unless_as_before"});
  for (const ValuePattern &part : value_patterns(check.expected)) {
    if (!part.path.empty()) lines.push_back(print(whole + part.path));
    lines.push_back(shell_line({"expect", part.pattern}) + (part.exact && !check.within ? "" : " inexact"));
  }
  return lines;
}

Strings breakpoint_lines(const Case &subject, const Check &check) {
  using By = BreakpointSpec::By;
  const BreakpointSpec &spec = check.breakpoint;
  const bool on_device = check.place.side == Side::device;
  if (spec.refused) {
    return {typed("condition 1 (" + spec.condition + ")"), "[[ $reply == *'No symbol'* ]] || wrong 'it is accepted'",
            "gdb delete", "if onward; then mishap crash 'the program does not run to its end'; fi"};
  }
  Strings lines;
  if (spec.by == By::launch || (on_device && !spec.condition.empty()))
    lines.push_back(typed("set cuda break_on_launch application"));
  if (spec.by == By::launch) {
    lines.emplace_back("only_launches=yes");
  } else {
    if (!lines.empty())
      lines.insert(lines.end(), {"onward || never_stopped device", typed("set cuda break_on_launch none")});
    const std::string command =
        spec.by == By::line ? break_command(subject, check.place.label) : "break " + spec.function;
    lines.push_back(typed(spec.condition.empty() ? command : command + " if (" + spec.condition + ")"));
  }
  if (spec.look_at) lines.push_back(fmt::format("look_at={}", fmt::join(*spec.look_at, ",")));
  const std::string frame = spec.by == By::line
                                ? "[/ ]" + literal_pattern(file_and_line(subject, check.place.label)) + "[[:space:]]"
                                : function_pattern(spec.function);
  lines.push_back(shell_line({"count_stops", check.expected, on_device ? "device" : "host", frame,
                              spec.names_focus ? console_focus(check.place) : ""}));
  return lines;
}

Strings cubin_lines(const Case &subject, const Check &check) {
  const std::string line = console_line(subject, check.place.label);
  Strings lines = {"start_gdb", shell_line({"open_cubin", line})};
  if (check.kind == CheckKind::described) lines.push_back(shell_line({"expect_described", line, check.expression}));
  if (check.kind == CheckKind::described_type)
    lines.insert(lines.end(), {shell_line({"read_declared_type", check.expression}), "expect_type"});
  return lines;
}

}  // namespace

std::string expected_text(const Case &subject, const Check &check) {
  if (is_move(check.kind)) return "a stop at " + join(places_of(subject, check.labels), " or ");
  if (check.kind == CheckKind::never) return "no stop at " + join(places_of(subject, check.labels), " or ");
  if (check.kind == CheckKind::fault_line) return file_and_line(subject, check.place.label);
  if (const BreakpointSpec &spec = check.breakpoint; check.kind == CheckKind::breakpoint && !spec.refused) {
    const bool by_line = spec.by == BreakpointSpec::By::line;
    return fmt::format("{} at {}, and none elsewhere", count_of(to_number<size_t>(check.expected).value(), "stop"),
                       by_line ? file_and_line(subject, check.place.label) : spec.function);
  }
  if (check.kind != CheckKind::backtrace) return check.expected;
  Strings frames;
  for (const ExpectedFrame &frame : check.frames)
    frames.push_back(frame.function + (frame.label.empty() ? "" : " at " + file_and_line(subject, frame.label)));
  return join(frames, " < ");
}

std::string command_for(const Check &check) {
  switch (check.kind) {
    case CheckKind::value:
    case CheckKind::pointee:
    case CheckKind::printed: return "print " + operand(expression_of(check));
    case CheckKind::type: return "whatis " + operand(check.expression);
    case CheckKind::locals: return "info locals";
    case CheckKind::arguments: return "info args";
    case CheckKind::backtrace: return "bt";
    case CheckKind::kernel: return "info cuda kernels";
    case CheckKind::threads: return "info cuda threads";
    case CheckKind::lanes: return "info cuda lanes";
    case CheckKind::next:
    case CheckKind::step:
    case CheckKind::finish: return std::string(name_of(check.kind));
    case CheckKind::watch: return "watch -location " + operand(check.expression);
    case CheckKind::set: return fmt::format("set variable {} = {}", operand(check.expression), check.assigned);
    case CheckKind::fault_line: return "info line *$errorpc";
    default: return "";
  }
}

Strings lines_to_arrive(const Case &subject, const Check &check, const std::string &case_folder) {
  const Trial trial = subject.trials.at(check.trial);
  Strings lines = {R"(start_gdb "$program")"};
  if (check.kind == CheckKind::printed && !subject.script.empty()) {
    lines.insert(lines.end(), {"gdb 'source '" + case_folder +
                                   shell_quote("/" + subject.script.lexically_relative(subject.folder()).string()),
                               "[[ $reply != *[Pp]ython* ]] || cannot_tell 'this cuda-gdb cannot run the printers'"});
  }
  if (trial == Trial::fault || trial == Trial::core) {
    lines.emplace_back(trial == Trial::core ? "await_fault core" : "await_fault live");
    if (!is_read(check.kind)) return lines;
    lines.push_back(fmt::format("[[ $focus == {} ]] || mishap not-reached 'the fault is on another thread'",
                                shell_quote(console_focus(check.place))));
    lines.push_back(fmt::format("own_frame {}", check.frame));
    return lines;
  }
  if (check.place.label.empty() || (trial == Trial::breakpoint && !check.breakpoint.refused)) return lines;

  lines.push_back(typed(break_command(subject, check.place.label)));
  lines.push_back(shell_line({"arrive", file_and_line(subject, check.place.label), std::to_string(check.place.hit),
                              console_focus(check.place)}));
  // warpcheck gives a breakpoint the whole path, which the console cannot always quote. It needs the same path to list.
  if (!subject.build.surroundings.source_folder.empty()) lines.emplace_back("expect_source");
  if (check.move > 0) lines.emplace_back("gdb delete");
  if (check.kind != CheckKind::never) add_steps_before(subject, check, lines);
  if (check.frame > 0) lines.push_back(fmt::format("select_frame {}", check.frame));
  return lines;
}

Strings lines_to_read_before(const Case &subject, const Check &check) {
  const auto moment = [](const Check &one) { return std::tie(one.trial, one.place, one.move, one.frame); };
  Strings lines;
  for (const Check &earlier : subject.checks) {
    if (earlier.id == check.id) break;
    if (is_read(earlier.kind) && moment(earlier) == moment(check)) lines.push_back(typed(command_for(earlier)));
  }
  return lines;
}

Strings lines_to_check(const Case &subject, const Check &check) {
  const std::string read = shell_line({"read_out", command_for(check)});
  const auto expect = [](const std::string &pattern) { return shell_line({"expect", pattern}); };
  switch (check.kind) {
    case CheckKind::value:
    case CheckKind::pointee:
    case CheckKind::returns: return value_lines(check);
    case CheckKind::type: return {read, "expect_type"};
    case CheckKind::printed: return {read, expect(literal_pattern(check.expected))};
    case CheckKind::locals:
    case CheckKind::arguments: {
      const Strings names = words(replace_all(check.expected, ",", " "));
      const std::set sorted(names.begin(), names.end());
      return {read, shell_line({"expect_names", join({sorted.begin(), sorted.end()}, " ")})};
    }
    case CheckKind::backtrace: return {read, expect(backtrace_pattern(subject, check))};
    case CheckKind::kernel: return {read, expect(kernel_pattern(check.expected))};
    case CheckKind::next:
    case CheckKind::step:
    case CheckKind::finish:
    case CheckKind::watch:
      return {move_line(subject, check) + " || " +
              shell_line({"wrong", fmt::format("{} does not land on {}", name_of(check.kind),
                                               join(places_of(subject, check.labels), " or "))})};
    case CheckKind::never: {
      Strings lines = {"never=(" + shell_line(places_of(subject, check.labels)) + ")"};
      add_steps_before(subject, check, lines);
      return lines;
    }
    case CheckKind::threads: return {read, "count_threads", expect(std::to_string(to_number(check.expected).value()))};
    case CheckKind::lanes: return {read, "list_lanes", expect(lane_list(check.expected))};
    case CheckKind::set: return {typed(command_for(check)), shell_line({"expect_output", check.expected})};
    case CheckKind::output: return {shell_line({"expect_output", check.expected})};
    case CheckKind::breakpoint: return breakpoint_lines(subject, check);
    case CheckKind::fault_kind: return {expect(fault_pattern(check.expected))};
    case CheckKind::fault_thread: return {"answer=$focus", expect(literal_pattern(console_focus(check.place)))};
    case CheckKind::fault_line:
      return {"find_faulting_line", expect(literal_pattern(file_and_line(subject, check.place.label)))};
    case CheckKind::code:
    case CheckKind::described:
    case CheckKind::described_type: return cubin_lines(subject, check);
    case CheckKind::builds: break;
  }
  return {};
}

}  // namespace warpcheck
