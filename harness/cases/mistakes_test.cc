#include "testing/saved_as.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

class Mistakes : public ::testing::Test, protected Sandbox {
 protected:
  using Table = std::vector<std::pair<std::string, std::string>>;

  void SetUp() override {
    write("my.cu", "int main() {\n  int x = 1;  // @first\n  return x;  // @second\n}\n");
    write("my.xml", in_stop("<value of='x' is='1'/>"));
    script("nvcc", "touch " + shell_quote((path() / "nvcc-ran").string()));
  }

  static std::string in_stop(const std::string &checks) {
    return "<case>\n<stop at='first'>\n" + checks + "\n</stop>\n</case>";
  }

  // With each text of the table in `file`, `run` must give that message before it starts the compiler.
  void expect_refused(const std::string &file, const Table &table, Strings options = {}) {
    options.insert(options.begin(), {"run", "my.cu", "--no-gpu", "--no-known-faults", "--nvcc", "./nvcc"});
    for (const auto &[text, message] : table) {
      write(file, text);
      const Finished finished = warpcheck(options);
      EXPECT_EQ(finished.exit.code, 2) << message;
      EXPECT_THAT(finished.output, HasSubstr("warpcheck: " + file + ":"));
      EXPECT_THAT(finished.output, HasSubstr(message));
      EXPECT_FALSE(fs::remove(path() / "nvcc-ran")) << message;
    }
  }
};

std::string times(int count, const std::string &pattern) {
  std::string text;
  for (int i = 0; i < count; ++i) text += replace_all(pattern, "#", std::to_string(i));
  return text;
}

TEST_F(Mistakes, InACaseGiveFileLineAndCause) {
  expect_refused(
      "my.xml",
      {
          {"<case/>", "my.xml:1: the case has no check"},
          {"", "no <case>"},
          {"<case>\n<stop at='first'>\n</case>", "my.xml:3: not well-formed"},
          {"<case><builds/></case>\n<case/>", "my.xml:2: something stands outside"},
          {"<case>\n<stop at='frist'><locals is='x'/></stop></case>", "did you mean 'first'?"},
          {in_stop("<valeu of='x' is='1'/>"), "my.xml:3: <stop> cannot hold <valeu>; did you mean 'value'?"},
          {in_stop("<value of='x' is='1' withn='2'/>"),
           "my.xml:3: <value> has no attribute 'withn'; did you mean 'within'?"},
          {in_stop("<value of='x' is='1' is='2'/>"), "has 'is' twice"},
          {in_stop("<value of='x'>1</value>"), "stray text"},
          {in_stop("<value of='x'/>"), "needs 'is'"},
          {in_stop("<value of='x' is='{}'/>"), "check nothing"},
          {in_stop("<value of='x' is='{1, 2'/>"), "is not a value"},
          {in_stop("<value of='x' is='&lt;optimized out>'/>"), "is no value"},
          {in_stop("<value of='x' is='1'/>\n<value of=' x ' is='2'/>"), "my.xml:4: the same check as on line 3"},
          {in_stop("<set of='x' to='y' output='1'/>"), "a number, a char or a bool"},
          {in_stop(""), "holds no check"},
          {"<case><stop at='first' on='host' thread='1'><locals is=''/></stop></case>", "no block or thread"},
          {"<case><stop at='first' needs-gpu='no'><locals is=''/></stop></case>", "needs on=\"host\""},
          {"<case><breakpoint at='first' hits='0'/></case>", "from 1 to 1000"},
          {"<case><breakpoint at='first' on='host' hits='1' look-at='3'/></case>", "'look-at' goes with 'hits'"},
          {"<case><build><tmpdir name='../up'/></build><builds/></case>", "name of one folder"},

          {in_stop("<value of='x' is='f(1'/>"), "my.xml:3: 'is' is not a value"},
          {in_stop("<value of='x' is='{1, 4x2}'/>"), "my.xml:3: in 'is': 4x2 is neither a number"},
          {in_stop("<value of='x' is='\u201chi\u201d'/>"), "typographic '\u201c'; did you mean \"?"},
          {in_stop("<value of='x\u00a0+ 1' is='2'/>"), "did you mean a space?"},
          {in_stop("<value of='x'><on thread='1024' is='1'/></value>"), "no block has a thread beyond 1023"},
          {in_stop("\n\nloose"), "my.xml:5: <stop> holds stray text"},
          {"<case>\n<needs flags='debug, rcd'/><builds/></case>",
           "my.xml:2: there is no flag set 'rcd'; did you mean 'rdc'?"},
          {"<case><build><source file='My.cu'/></build><builds/></case>", "no file My.cu; did you mean 'my.cu'?"},
          {"<case><build><source file='./my.cu'/></build><builds/></case>", "in the build already"},
          {"<case><build><folder name='a'/>\n<folder name='b'/></build><builds/></case>",
           "my.xml:2: <build> has one <folder>"},
          {"<case><build libraries='-lcuda'/><builds/></case>", "did you mean 'cuda'?"},
          {"<case><build flags='-I{cse}'/><builds/></case>", "did you mean '{case}'?"},
          {as_utf16(in_stop("<oops/>")), "my.xml:3: <stop> cannot hold <oops>"},
          {replace_all(in_stop("<oops/>"), "\n", "\r"), "my.xml:3: <stop> cannot hold <oops>"},
          {"<?xml version='1.0' encoding='ISO-8859-1'?><!--" + std::string(40, '\xe9') + "-->" + in_stop("<oops/>"),
           "my.xml:3: <stop> cannot hold <oops>"},
      });
}

TEST_F(Mistakes, InASourceGiveFileLineAndCause) {
  expect_refused("my.cu", {{as_utf16("int main() {}\n"), "my.cu:1: holds NUL bytes, as UTF-16 does"},
                           {"int a;\nint b;\r\r\nint main() {}  // @first\n", "my.cu:2: a line ends in CR alone"}});
}

TEST_F(Mistakes, InAFlagSetGiveFileLineAndCause) {
  const auto set = [](const std::string &attributes) {
    return "<flag-sets>\n<flag-set " + attributes + "/></flag-sets>";
  };
  expect_refused("sets.xml",
                 {{set("name='a' flags='-G' device='valeus'"),
                   "sets.xml:2: 'device' is one of nothing, lines, values, not 'valeus'; did you mean 'values'?"},
                  {set("name='a' flag='-G' device='values'"), "did you mean 'flags'?"},
                  {set("name='a' device='values'"), "sets.xml:2: <flag-set> needs 'flags'"},
                  {set("name='a' flags='\u2013G' device='values'"), "did you mean -?"},
                  {set("name='a' flags='-G' code='-arch=sm_{CC}' device='values'"), "did you mean '{cc}'?"},
                  {set("name='Debug' flags='-G' device='values'"), "'debug' is defined already, at "}},
                 {"--flag-sets", "sets.xml"});
}

TEST_F(Mistakes, InAKnownFaultGiveFileLineAndCause) {
  const auto fault = [](const std::string &attributes, const std::string &check, const std::string &name = "my") {
    return fmt::format(
        "<known-faults>\n<fault id='f' reason='r' {}>\n<case name='{}'>\n<check "
        "id='{}'/></case></fault></known-faults>",
        attributes, name, check);
  };
  expect_refused("known.xml",
                 {{fault("outcome='wrong'", "value:first:b0:t1:x"),
                   "known.xml:4: my has no check 'value:first:b0:t1:x'; did you mean 'value:first:b0:t0:x'?"},
                  {fault("outcome='wrong'", "x", "locals/two_kernel"), "did you mean 'locals/two_kernels'?"},
                  {fault("outcome='wrong' flags='debgu'", "value:first:b0:t0:x"), "did you mean 'debug'?"},
                  {fault("outcome='wrong' except='rcd'", "value:first:b0:t0:x"), "there is no flag set 'rcd'"},
                  {fault("outcome='wrong' flags=','", "value:first:b0:t0:x"), "known.xml:2: 'flags' names nothing"},
                  {fault("outcome='pass'", "x"), "known.xml:2: 'outcome' is one of"},
                  {fault("outcome='wrong' driver='new'", "x"), "known.xml:2: 'driver' lists versions"},
                  {fault("", "x"), "needs 'outcome'"}},
                 {"--known-faults", "known.xml"});
}

TEST_F(Mistakes, NoExpressionMayDoMoreThanRead) {
  for (const char *place :
       {"<stop at='first'><value of='#' is='1'/></stop>", "<stop at='first'><printed of='#' is='1'/></stop>",
        "<stop at='first'><set of='#' to='1' output='1'/></stop>",
        "<stop at='first' on='host'><steps><watch of='#' to='second'/></steps></stop>",
        "<breakpoint at='first' if='#' hits='1'/>"}) {
    const auto with = [&](const char *text) { return "<case>" + replace_all(place, "#", text) + "</case>"; };
    expect_refused("my.xml", {{with("x&#10;shell true"), "line break"},
                              {with("x&#13;shell true"), "line break"},
                              {with("$_shell(name)"), "'$'"},
                              {with("x) if (x"), "parentheses"},
                              {with("x = 5"), "an assignment"},
                              {with("x or_eq 5"), "an assignment"}});
  }
  const auto function = [](const std::string &name) {
    return "<case><breakpoint function='" + name + "' hits='1'/></case>";
  };
  expect_refused("my.xml", {{function("main&#10;shell true"), "line break"},
                            {function("main if(f())"), "'if' means something else"},
                            {function("main\\"), "backslash"},
                            {function("*f()"), "does not start as a name"},
                            {function("my.cu:2"), "single colon"},
                            {in_stop("<set of='x' to='1&#10;shell true' output='1'/>"), "is not a value"},
                            {in_stop("<value of='x' is='{a(&#10;shell true&#10;) = 1}'/>"), "not the name of a member"},
                            {in_stop("<type of='x' is='int; f()'/>"), "a type holds no ;"},
                            {"<case><build><folder name='a&#10;b'/></build><builds/></case>", "control character"}});
}

TEST_F(Mistakes, WhatPassesALimitIsRefused) {
  expect_refused(
      "my.xml",
      {{std::string(9 * mebibyte, ' '), "limit of 8 MiB"},
       {"<case>" + times(500'000, "<a>") + times(500'000, "</a>") + "</case>", "<case> cannot hold <a>"},
       {in_stop("<value of='x' is='" + std::string(65, '{') + "1" + std::string(65, '}') + "'/>"), "64 levels"},
       {in_stop("<value of='x' is='{{1 &lt;repeats 9999 times>} &lt;repeats 9999 times>}'/>"), "1000000 items"},
       {in_stop("<value of='" + std::string(1001, 'x') + "' is='1'/>"), "longer than 1000 characters"},
       {in_stop("<steps>" + times(1001, "<next to='first'/>") + "</steps>"), "limit of 1000 commands"},
       {"<case>" + times(100'001, "<output is='#'/>") + "</case>", "limit of 100000 checks"}});
  expect_refused("my.cu", {{std::string(9 * mebibyte, ' '), "limit of 8 MiB"}});
}

// Written out, these would be five thousand million items.
TEST_F(Mistakes, AreSoughtWithoutExpandingRepeats) {
  write("my.xml", in_stop(times(5000, "<value of='x#' is='{7 &lt;repeats 999999 times>}'/>")));
  EXPECT_THAT(warpcheck({"list", "my.cu", "--families"}).output, HasSubstr("1 case, 5000 checks"));
}

}  // namespace
}  // namespace warpcheck
