#include "bundle/archive.h"
#include "testing/host_case.h"

namespace warpcheck {
namespace {

TEST(Bundle, RunsWithNoCompilerAndNoSourcesUnlessItIsDamaged) {
  Sandbox box;
  write_host_case(box, "src/my", "int seen = 7;\nint next = 8;  // @more", "<value of='seen' is='7'/>");
  box.write("src/my.xml", R"(<case><stop at="more" on="host" needs-gpu="no">
      <value of="seen" is="7"/><steps><next to="end"/></steps></stop></case>)");
  const Finished built = box.warpcheck(
      {"build", "src/my.cu", "--flags", "shared-cudart", "--arch", "sm_90", "--share", "--bundle", "my.bundle"});
  ASSERT_EQ(built.exit.code, 0) << built.output;
  fs::remove_all(box / "src");
  box.script("bin/nvcc", "exit 1");
  prepend_folder(box.environment, "PATH", box / "bin");
  box.environment["WARPCHECK_ROOT"] = box / "gone";
  for (const char *option : {"--isolate", "--jobs=2"}) {
    const Finished run = box.warpcheck({"run", "--bundle", "my.bundle", "--no-gpu", option});
    EXPECT_EQ(run.exit.code, 0) << run.output;
    EXPECT_THAT(run.output, HasSubstr(": 2 passed\n"));
  }
  EXPECT_THAT(box.results().toolchains.at(0).nvcc.version, Not(IsEmpty()));
  EXPECT_EQ(box.results().cases.at("my").labels.at("more"), "src/my.cu:5");

  const std::string whole = read_file(box / "my.bundle");
  std::string flipped = whole;
  flipped[whole.size() / 2] ^= 1;
  for (const std::string &damaged :
       {whole.substr(0, whole.size() / 2), whole.substr(0, whole.size() - 100), flipped, std::string("text")}) {
    box.write("bad.bundle", damaged);
    const Finished run = box.warpcheck({"run", "--bundle", "bad.bundle", "--no-gpu"});
    EXPECT_EQ(run.exit.code, 2);
    EXPECT_THAT(run.output, HasSubstr("is damaged"));
  }
}

TEST(Bundle, NoEntryIsWrittenOutsideItsFolder) {
  const Sandbox box;
  fs::create_directory(box / "inside");
  const fs::path file = box.write("file", "x");
  for (const std::string &name :
       {std::string("../escaped"), std::string("a/../../escaped"), (box / "escaped").string()}) {
    write_archive(box / "archive", {{name, file}});
    EXPECT_THAT(error_from([&] { unpack_archive(box / "archive", box / "inside"); }), HasSubstr("outside its folder"));
  }
  fs::create_directory_symlink("..", box / "link");
  ASSERT_TRUE(
      run_command({{"tar", "cf", "archive", "link"}, current_environment(), box.path()}, Seconds(20)).exit.ok());
  EXPECT_THAT(error_from([&] { unpack_archive(box / "archive", box / "inside"); }), HasSubstr("a link"));
  EXPECT_FALSE(fs::exists(box / "escaped"));
  EXPECT_TRUE(fs::is_empty(box / "inside"));
}

}  // namespace
}  // namespace warpcheck
