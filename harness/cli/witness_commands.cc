#include "base/error.h"
#include "cli/commands.h"
#include "report/terminal.h"
#include "witness/record.h"
#include "witness/verify.h"

namespace warpcheck {
namespace {

struct VerifyOptions {
  RunOptions run;
  std::string list;
  bool build_only = false;
};

constexpr std::string_view verify_list_heading = "verdict\tcase\tcheck\tdetail\n";

void print_confirmed_share(Console &console, const std::vector<Confirmation> &all, std::string_view title,
                           const std::vector<CheckKind> &kinds) {
  std::array<size_t, 3> counts{};
  for (const Confirmation &one : all) counts.at(static_cast<size_t>(one.kind)) += has(kinds, one.check.kind) ? 1 : 0;
  const size_t total = counts[0] + counts[1] + counts[2];
  if (total == 0) return;
  // Rounded down, so that 100% means all.
  const size_t tenths = 1000 * counts[0] / total;
  console.line(fmt::format("{}: {} of {} confirmed ({}.{}%), {} contradicted, {} not verifiable", title, counts[0],
                           total, tenths / 10, tenths % 10, counts[1], counts[2]));
}

int verify_command(const VerifyOptions &options) {
  using Kind = Confirmation::Kind;
  if (!options.list.empty() && fs::exists(options.list) &&
      !(is_file(options.list) && verify_list_heading.starts_with(read_head(options.list, 20).value_or("?")))) {
    fail("{} is not a list that verify wrote, so it is left alone", options.list);
  }
  Console console;
  const std::vector<Confirmation> all = verify_cases(options.run, options.build_only, [&](size_t done, size_t count) {
    console.progress(fmt::format("[{}/{}] cases", done, count));
  });
  std::string list(verify_list_heading);
  size_t need_gpu = 0;
  for (const Confirmation &one : all) {
    const std::string detail = join(words(printable(one.detail, 400)), " ");
    list +=
        fmt::format("{}\t{}\t{}\t{}\n", name_of(one.kind), printable(one.case_name), printable(one.check.id), detail);
    const bool lacks_gpu = options.run.no_gpu && one.check.needs_gpu;
    need_gpu += lacks_gpu ? 1 : 0;
    if (one.kind == Kind::confirmed || lacks_gpu) continue;
    const auto colour = one.kind == Kind::contradicted ? Console::Colour::red : Console::Colour::yellow;
    console.line(fmt::format("{}:{}: {}: {}  [{}]", printable(display_path(one.xml)), one.check.xml_line,
                             console.paint(colour, std::string(name_of(one.kind))), detail, printable(one.check.id)));
  }
  if (!options.list.empty()) write_file(options.list, list);
  if (options.build_only) {
    console.line(fmt::format("Built, and ran nothing. {} cannot be verified.", count_of(all.size(), "check")));
    return 0;
  }
  print_confirmed_share(console, all, "Values", {CheckKind::value, CheckKind::pointee});
  print_confirmed_share(console, all, "Types", {CheckKind::type});
  print_confirmed_share(console, all, "Output", {CheckKind::output});
  if (need_gpu > 0) console.line(fmt::format("Not verifiable without a GPU: {}.", count_of(need_gpu, "check")));
  if (std::ranges::count(all, Kind::contradicted, &Confirmation::kind) > 0) return 1;
  if (std::ranges::count(all, Kind::confirmed, &Confirmation::kind) == 0) fail("no check could be verified");
  return 0;
}

int record_command(const RecordOptions &options) {
  Console console;
  const Recording recording = record_case(options, [&](const std::string &note) { console.line(printable(note)); });
  console.line(
      printable(fmt::format("Wrote {} with {}.", display_path(recording.xml), count_of(recording.checks, "check"))));
  Strings next = {"warpcheck", "run", options.source};
  if (options.run.no_gpu) next.emplace_back("--no-gpu");
  console.line("Next: " + printable(shell_line(next)));
  return 0;
}

void add_record_options(CLI::App &record, RecordOptions &options) {
  record.add_option("PROGRAM", options.source, "A .cu file in which lines end in '// @label'")->required();
  record.add_option("EXPRESSION", options.expressions, "What to record (default: the variables in scope)");
  record.add_option("--at", options.labels, "A label; may repeat (default: every label)")->allow_extra_args(false);
  record.add_option("--block", options.block, "x, x,y or x,y,z")->capture_default_str();
  record.add_option("--thread", options.thread, "x, x,y or x,y,z")->capture_default_str();
  record.add_option("--hit", options.hit, "Which of the thread's arrivals")
      ->check(CLI::Range(1, 10000))
      ->capture_default_str();
  record.add_flag("--host", options.host, "Stop on the host where a line has code on both sides");
  record.add_option("--build-flags", options.build_flags, "Further nvcc arguments; {case} is the program's folder");
  record.add_option("--libraries", options.libraries, "Libraries to link, such as 'cuda cublas'");
  record.add_flag("--force", options.force, "Replace the XML if it exists");
  record.add_flag("--no-gpu", options.run.no_gpu, "Record only host stops, as stops that need no GPU");
}

void add_witness_options(CLI::App &command, RunOptions &options) {
  add_toolchain_options(command, options.toolchains);
  command.remove_option(command.get_option("--cuda-gdb"));
  add_timeout_option(command, options.timeout, "Seconds for one run of the program; a build gets ten times as long");
}

}  // namespace

void add_witness_commands(CommandLine &line) {
  auto options = std::make_shared<VerifyOptions>();
  CLI::App &verify =
      line.add("verify", "Check cases' XML against what the programs themselves report, with no debugger",
               "warpcheck verify locals --list verified.tsv", options, verify_command);
  add_selection_options(verify, options->run);
  verify.get_option("--flags")->description("The flag set (default: debug)");
  add_witness_options(verify, options->run);
  verify.add_option("--list", options->list, "Write every check's verdict to this file, separated by tabs");
  verify.add_flag("--no-gpu", options->run.no_gpu, "Verify only what says needs-gpu=\"no\"");
  verify.add_flag("--build-only", options->build_only, "Run nothing, and list what cannot be verified; needs no GPU");

  auto recording = std::make_shared<RecordOptions>();
  CLI::App &record = line.add("record", "Write a case's XML from what your own program reports, with no debugger",
                              "warpcheck record my.cu --at filled --thread 3", recording, record_command);
  add_record_options(record, *recording);
  add_witness_options(record, recording->run);
}

}  // namespace warpcheck
