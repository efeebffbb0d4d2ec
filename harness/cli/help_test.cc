#include <regex>

#include "testing/support.h"

namespace warpcheck {
namespace {

using ::testing::Contains;
using ::testing::IsSupersetOf;

Strings matches_in(const std::string &text, const std::string &pattern) {
  const std::regex expression(pattern);
  Strings found;
  for (std::sregex_iterator match(text.begin(), text.end(), expression), end; match != end; ++match)
    found.push_back(match->str(1));
  return found;
}

class Help : public ::testing::Test, protected Sandbox {
 protected:
  std::string help_of(const std::string &command) const {
    const Finished finished = warpcheck(words(command + " --help"));
    EXPECT_TRUE(finished.exit.ok()) << command;
    return finished.output;
  }

  Strings subcommands_of(const std::string &command) const {
    return matches_in(std::string(between(lower(help_of(command)), "\nsubcommands:", "\n\n")), "\n  ([a-z-]+)");
  }

  // Such as "", "run" and "toolchains add".
  Strings every_command() const {
    Strings commands = {""};
    for (size_t i = 0; i < commands.size(); ++i) {
      for (const std::string &inner : subcommands_of(commands[i]))
        commands.emplace_back(trim(commands[i] + " " + inner));
    }
    EXPECT_THAT(commands, IsSupersetOf({"run", "gate", "toolchains add"}));
    return commands;
  }

  // What bash offers when Tab is pressed at the end of these words.
  Strings offers_after(const Strings &typed) const {
    Strings call = {"bash", "-c",
                    R"sh(source <("$0" completion); COMP_WORDS=("$0" "$@"); COMP_CWORD=$#
                         read -ra spec < <(complete -p warpcheck); "${spec[-2]}" "$0"; echo "${COMPREPLY[@]}")sh",
                    warpcheck_binary()};
    call.insert(call.end(), typed.begin(), typed.end());
    return words(run_command({call, environment, path()}, Seconds(60)).output);
  }
};

TEST_F(Help, EveryCommandHasAnExampleThatUsesItsRealOptions) {
  for (const std::string &command : every_command()) {
    const std::string help = help_of(command);
    const size_t example = help.find("\nExample:\n");
    ASSERT_NE(example, std::string::npos) << command;
    EXPECT_THAT(help.substr(example), HasSubstr("warpcheck " + command));
    EXPECT_THAT(matches_in(help.substr(0, example), "(--[a-z-]+)"),
                IsSupersetOf(matches_in(help.substr(example), " (--[a-z-]+)")))
        << command;
  }
}

TEST_F(Help, TheVersionIsTheProjects) {
  const Finished finished = warpcheck({"--version"});
  EXPECT_TRUE(finished.exit.ok());
  const std::string project = read_file(project_root() / "CMakeLists.txt");
  EXPECT_EQ(finished.output, fmt::format("warpcheck {}\n", between(project, "warpcheck VERSION ", " ")));
}

TEST_F(Help, BashCompletesEveryCommandAndOption) {
  for (const std::string &command : every_command()) {
    Strings typed = words(command + " -");
    EXPECT_THAT(offers_after(typed),
                ::testing::UnorderedElementsAreArray(matches_in(help_of(command), "\n {2,10}(?:-., *)?(--[a-z-]+)")))
        << command;
    typed.back() = "";
    EXPECT_THAT(offers_after(typed), IsSupersetOf(subcommands_of(command))) << command;
  }
}

TEST_F(Help, BashCompletesCasesAndFlagSetsAndLeavesFilesToItself) {
  EXPECT_THAT(offers_after({"run", "--isolate", "loc"}), ElementsAre("locals"));
  EXPECT_THAT(offers_after({"debug", "locals/two"}), Contains("locals/two_kernels"));
  EXPECT_THAT(offers_after({"run", "--flags", "rd"}), ElementsAre("rdc"));
  EXPECT_THAT(offers_after({"run", "--flags", "=", "rd"}), ElementsAre("rdc"));
  EXPECT_THAT(offers_after({"run", "--flags", "="}), Contains("debug"));
  EXPECT_THAT(offers_after({"run", "--out", "loc"}), IsEmpty());
  EXPECT_THAT(offers_after({"gate", "loc"}), IsEmpty());
}

TEST_F(Help, ATerminalGetsColourUnlessNoColorIsSet) {
  const auto on_terminal = [&](const std::string &no_colour) {
    environment["TERM"] = "xterm";
    environment["NO_COLOR"] = no_colour;
    const std::string line = shell_line({warpcheck_binary(), "doctor", "--no-gpu", "--nvcc", "/bin/false"});
    return run_command({{"script", "-qc", line, "/dev/null"}, environment, path()}, Seconds(120)).output;
  };
  EXPECT_THAT(on_terminal(""), HasSubstr("\033[31mFAIL"));
  const std::string plain = on_terminal("1");
  EXPECT_THAT(plain, HasSubstr("FAIL"));
  EXPECT_THAT(plain, Not(HasSubstr("\033")));
}

}  // namespace
}  // namespace warpcheck
