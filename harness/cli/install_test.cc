#include "testing/support.h"

namespace warpcheck {
namespace {

class Install : public ::testing::Test, protected Sandbox {
 protected:
  Finished attempt(const Strings &call) const { return run_command({call, environment, path()}, Seconds(250)); }

  std::string succeed(const Strings &call) const {
    const Finished finished = attempt(call);
    EXPECT_TRUE(finished.exit.ok()) << shell_line(call) << "\n" << finished.output;
    return finished.output;
  }

  // Nothing may depend on where it was installed, so it is moved.
  void install() const {
    succeed({"cmake", "--install", build_folder, "--prefix", path() / "first"});
    fs::rename(path() / "first", prefix);
  }

  void configure_and_build(const fs::path &project, const std::string &option) const {
    succeed({"cmake", "-S", project, "-B", "build", "-G", "Ninja", "-DCMAKE_PREFIX_PATH=" + prefix.string(), option});
    succeed({"cmake", "--build", "build"});
  }

  const fs::path build_folder = warpcheck_binary().parent_path();
  const fs::path prefix = path() / "my tools";
  const fs::path installed = prefix / "bin/warpcheck";
};

TEST_F(Install, TheInstalledBinaryUsesItsOwnWholeCorpus) {
  install();
  EXPECT_EQ(succeed({installed, "list", "--checks"}), warpcheck({"list", "--checks"}).output);
  fs::remove(prefix / "share/warpcheck/corpus/locals/two_kernels.cu");
  fs::create_symlink(installed, path() / "link");
  EXPECT_EQ(attempt({path() / "link", "list", "two_kernels"}).exit.code, 2);
  EXPECT_EQ(read_file(prefix / "share/bash-completion/completions/warpcheck"), warpcheck({"completion"}).output);
  succeed({prefix / "share/warpcheck/ci/nightly", "--help"});
}

TEST_F(Install, TheArchiveRunsReadOnlyWithNoCheckoutAndNoNetwork) {
  succeed({"cpack", "--config", build_folder / "CPackConfig.cmake", "-B", "packed"});
  fs::create_directory(prefix);
  succeed({"bash", "-c", R"(tar -xzf packed/*.tar.gz --strip-components=1 -C "$0" && rm -r packed)", prefix});
  environment["WARPCHECK_CACHE"] = path() / "cache";
  Strings call = {installed, "run", "stepping/host_over_launch", "--flags", "debug", "--no-gpu", "--isolate"};
  // Where the kernel allows no private mounts, the run is made in the open.
  const bool shut_in = attempt({"unshare", "-rmn", "mount", "--bind", prefix, prefix}).exit.ok();
  RecordProperty("shut_in", static_cast<int>(shut_in));
  if (shut_in) {
    call.insert(call.begin(),
                {"unshare", "-rmn", "bash", "-ec",
                 R"(mount -t tmpfs none "$0"; mount --bind -o ro "$1" "$1"; exec "${@:2}")", project_root(), prefix});
  }
  succeed(call);
  const std::vector<Result> all = results().results;
  EXPECT_TRUE(std::ranges::any_of(all, [](const Result &result) { return result.last.outcome == Outcome::pass; }));
  EXPECT_THAT(read_file(path() / "warpcheck-results/results.json"), Not(HasSubstr(project_root() / "corpus")));
}

TEST_F(Install, TheExampleProjectIsSkippedWithNoGpuUnlessOneIsRequired) {
  install();
  const fs::path example = prefix / "share/warpcheck/examples/cmake";
  configure_and_build(example, "-DWARPCHECK_REQUIRE_GPU=OFF");
  EXPECT_THAT(succeed({"ctest", "--test-dir", "build"}), HasSubstr("body (Skipped)"));
  EXPECT_THAT(succeed({installed, "verify", "build/warpcheck/body.warpcheck", "--no-gpu"}),
              HasSubstr("Values: 1 of 3 confirmed"));

  const std::string xml = read_file(example / "cases/body.xml");
  write_file(example / "cases/body.xml", replace_all(xml, "at=\"moved\"", "at=\"gone\""));
  EXPECT_THAT(attempt({"ctest", "--test-dir", "build"}).output, HasSubstr("body (Failed)"));
  write_file(example / "cases/body.xml", xml);

  configure_and_build(example, "-DWARPCHECK_REQUIRE_GPU=ON");
  EXPECT_THAT(attempt({"ctest", "--test-dir", "build"}).output, HasSubstr("body (Failed)"));
}

TEST_F(Install, ACaseInheritsFromItsTargetAndLinksAllThatTheTargetNeeds) {
  install();
  write("my project/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
project(mine LANGUAGES CXX)
enable_testing()
find_package(warpcheck REQUIRED)
warpcheck_add_case(case.cu NAME types LINK outer m FLAGS debug OPTIONS --no-gpu)
add_library(inner SHARED inner.cc)
set_target_properties(inner PROPERTIES VERSION 1.2)
add_library(outer STATIC outer.cc)
set_target_properties(outer PROPERTIES CXX_STANDARD 20)
target_link_libraries(outer PRIVATE inner)
target_include_directories(outer PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_definitions(outer PUBLIC [[WORDS="a, $b\n"]] PAIR=3,4 PRIVATE HIDDEN)
)");
  write("my project/inner.cc", "int inner() { return 40; }\n");
  write("my project/outer.cc", "int inner();\nint outer() { return inner() + 2; }\n");
  write("my project/include/mine/all.h", "#include \"mine/deep-down.h\"\n");
  write("my project/include/mine/deep-down.h", R"(int outer();
inline int gather() {
  struct { int linked; long standard; char words[8]; int pair[2]; } all = {outer(), __cplusplus, WORDS, {PAIR}};
  return all.linked;  // @gathered
}
)");
  write("my project/case.cu", "#include <mine/all.h>\n#ifndef HIDDEN\nint main() { return gather(); }\n#endif\n");
  write("my project/case.xml", R"(<case><stop at="gathered" on="host" needs-gpu="no">
    <value of="all" is='{linked = 42, standard = 202002, words = "a, $b\n", pair = {3, 4}}'/></stop></case>)");
  configure_and_build("my project", "-DCMAKE_BUILD_TYPE=Release");
  EXPECT_THAT(succeed({"ctest", "--test-dir", "build", "--verbose"}), HasSubstr(": 1 passed"));

  write("my project/inner.cc", "int inner() { return 50; }\n");
  succeed({"cmake", "--build", "build"});
  const Finished failed = attempt({"ctest", "--test-dir", "build", "--output-on-failure"});
  EXPECT_FALSE(failed.exit.ok());
  EXPECT_THAT(failed.output, HasSubstr("deep-down.h:4: all.linked is 52, expected 42"));
  EXPECT_THAT(failed.output, HasSubstr("types.warpcheck --flags debug"));
}

TEST_F(Install, AMistakeInAProjectFileNamesItsLine) {
  write("mine.warpcheck", "\xEF\xBB\xBF# mine\r\n\r\nSource case.cu\r\n  includ headers\r\n");
  const Finished finished = warpcheck({"list", "mine.warpcheck"});
  EXPECT_EQ(finished.exit.code, 2);
  EXPECT_THAT(finished.output, HasSubstr("mine.warpcheck:4: unknown key 'includ'; did you mean 'include'?"));
}

}  // namespace
}  // namespace warpcheck
