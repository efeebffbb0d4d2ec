#include "base/error.h"
#include "base/resources.h"
#include "cli/commands.h"
#include "run/selection.h"

namespace warpcheck {
namespace {

struct CompletionOptions {
  const CLI::App *top = nullptr;
  Strings words;
};

const CLI::App *subcommand_named(const CLI::App &command, const std::string &name) {
  const auto found = command.get_subcommands([&](const CLI::App *one) { return one->get_name() == name; });
  return found.empty() ? nullptr : found.front();
}

// Empty where the value is a file, or anything else that cannot be listed.
Strings values_to_offer(const std::string &option) {
  Strings values;
  if (option == "--flags") {
    for (const FlagSet &set : read_flag_sets(corpus_stock().flag_set_files)) values.push_back(set.name);
    values.emplace_back("all");
  }
  if (has(std::array{"--toolchain", "--from", "--to"}, option)) {
    for (const ToolchainPaths &paths : discover_toolchains()) {
      if (!paths.name.empty()) values.push_back(paths.name);
    }
  }
  return values;
}

// Families first, and a family's cases once it is typed in full.
Strings cases_to_offer(const std::string &typed) {
  Strings names;
  for (const CaseFiles &files : corpus_stock().cases) {
    const std::string family = split(files.name, '/').front();
    names.push_back(family);
    if (typed.starts_with(family)) names.push_back(files.name);
  }
  return names;
}

Strings words_to_offer(const CLI::App *command, const Strings &before, const std::string &typed) {
  const CLI::Option *waiting = nullptr;
  for (const std::string &word : before) {
    if (std::exchange(waiting, nullptr) != nullptr) continue;
    if (const CLI::App *inner = subcommand_named(*command, word)) command = inner;
    const CLI::Option *option = word.starts_with('-') ? command->get_option_no_throw(word) : nullptr;
    if (option != nullptr && option->get_items_expected_max() > 0) waiting = option;
  }
  if (waiting != nullptr) return values_to_offer(waiting->get_name());
  Strings offers;
  if (typed.starts_with('-')) {
    for (const CLI::Option *option : command->get_options()) {
      for (const std::string &name : option->get_lnames()) offers.push_back("--" + name);
    }
    return offers;
  }
  const bool takes_results = command->get_name() == "gate" && !has(before, "--from");
  if (command->get_option_no_throw("CASE") != nullptr && !takes_results) return cases_to_offer(typed);
  for (const CLI::App *inner : command->get_subcommands({})) offers.push_back(inner->get_name());
  return offers;
}

int print_completion(const CompletionOptions &options) {
  if (options.words.empty()) {
    fmt::print("{}", resource("completion.bash"));
    return 0;
  }
  const std::string &typed = options.words.back();
  const Strings offers = words_to_offer(options.top, {options.words.begin(), options.words.end() - 1}, typed);
  for (const std::string &offer : std::set(offers.begin(), offers.end())) {
    // Bash puts an offer on the command line as it is.
    if (offer.starts_with(typed)) fmt::print("{}\n", shell_quote(printable(offer)));
  }
  return 0;
}

}  // namespace

void add_completion_command(CommandLine &line) {
  const auto options = std::make_shared<CompletionOptions>(CompletionOptions{&line.app()});
  line.add("completion", "Print the script that makes bash complete commands, options and cases",
           "source <(warpcheck completion)", options, print_completion)
      .add_option("WORD", options->words, "After --, a command line: print what its last word may become");
}

}  // namespace warpcheck
