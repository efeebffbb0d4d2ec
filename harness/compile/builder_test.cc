#include "compile/builder.h"

#include "testing/support.h"
#include "toolchain/discover.h"

namespace warpcheck {
namespace {

// Host-only sources, which the real nvcc builds in a fraction of the time of a kernel.
class Building : public ::testing::Test {
 protected:
  // Old enough that the cache does not take the file for one that is being edited.
  fs::path put(const fs::path &name, std::string_view content) {
    fs::last_write_time(box.write(name, content), fs::file_time_type::clock::now() - std::chrono::hours(1));
    return box / name;
  }

  // What the program exits with, and whether it had to be compiled. Each call is a new run.
  std::pair<int, bool> build_and_run(size_t limit = 100 * mebibyte) {
    const BuildCache cache(box / "cache", limit);
    Builder builder(toolchain, 90, cache);
    const Program program =
        builder.get({.source = box / "main.cpp", .files = {box / "main.cpp"}}, flags, Form::executable);
    EXPECT_TRUE(program.built()) << program.log;
    return {run_command({{program.file}}, Seconds(20)).exit.code, builder.compiled() > 0};
  }

  void SetUp() override {
    put("main.cpp", "#include \"answer.h\"\nint main() { return ANSWER + MORE; }\n");
    put("late dir/answer.h", "#define ANSWER 10\n");
    fs::create_directory(box / "early");
  }

  Sandbox box;
  Toolchain toolchain = identify_toolchain(resolve_toolchains({.needs_debugger = false}).at(0));
  FlagSet flags{.flags = {"--no-device-link", "-cudart", "none", "-I{case}/early", "-I{case}/late dir", "-DMORE=0"}};
};

TEST_F(Building, AnythingThatCouldChangeTheProgramIsAMiss) {
  EXPECT_EQ(build_and_run(), std::pair(10, true));
  EXPECT_EQ(build_and_run(), std::pair(10, false));
  put("late dir/answer.h", "#define ANSWER 20\n");
  EXPECT_EQ(build_and_run(), std::pair(20, true));
  put("early/answer.h", "#define ANSWER 30\n");
  EXPECT_EQ(build_and_run(), std::pair(30, true)) << "a new header earlier on the search path";
  flags.flags.back() = "-DMORE=1";
  EXPECT_EQ(build_and_run(), std::pair(31, true));
  toolchain.identity.nvcc.fingerprint += "rebuilt";
  EXPECT_EQ(build_and_run(), std::pair(31, true));
  toolchain.build_environment["SOME"] = "thing";
  EXPECT_EQ(build_and_run(), std::pair(31, true));
  toolchain.identity.cuda_gdb = {"/new/cuda-gdb", "99.0", "new"};
  EXPECT_EQ(build_and_run(), std::pair(31, false)) << "a new debugger compiles nothing";
}

TEST_F(Building, ABuildThatItsFilesDoNotDecideIsNotKept) {
  put("late dir/answer.h", "#if __has_include(\"maybe.h\")\n#define ANSWER 2\n#else\n#define ANSWER 1\n#endif\n");
  EXPECT_EQ(build_and_run(), std::pair(1, true));
  put("early/maybe.h", "");
  EXPECT_EQ(build_and_run(), std::pair(2, true));
}

TEST_F(Building, ADamagedEntryIsAMiss) {
  build_and_run();
  for (const fs::directory_entry &entry : fs::recursive_directory_iterator(box / "cache")) {
    if (entry.path().filename() == "program") fs::resize_file(entry.path(), 100);
  }
  EXPECT_EQ(build_and_run(), std::pair(10, true));
}

TEST_F(Building, TheLimitIsKeptOnlyOnceNoOtherRunHoldsTheCache) {
  {
    const BuildCache other_run(box / "cache");
    build_and_run(0);
  }
  EXPECT_EQ(build_and_run(0), std::pair(10, false));
  EXPECT_TRUE(fs::is_empty(box / "cache/warpcheck-builds"));
}

}  // namespace
}  // namespace warpcheck
