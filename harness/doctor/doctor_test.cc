#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <future>

#include "testing/support.h"
#include "toolchain/discover.h"

namespace warpcheck {
namespace {

class Doctor : public ::testing::Test {
 protected:
  std::string fails(const std::string &link, Strings arguments) {
    arguments.insert(arguments.begin(), "doctor");
    const Finished finished = run_command({with_binary(arguments), box.environment, folder}, Seconds(280));
    EXPECT_EQ(finished.exit.code, 2) << finished.output;
    EXPECT_THAT(finished.output, HasSubstr("FAIL  " + link + "\n"));
    return std::string(between(finished.output, "Cause:", "Seen:"));
  }

  static Strings with_binary(Strings arguments) {
    arguments.insert(arguments.begin(), warpcheck_binary());
    return arguments;
  }

  // From the tests' shared cache, which spares the tests of the later links two builds each.
  std::string bundle() {
    const Finished built =
        box.warpcheck({"build", "locals/two_kernels", "--flags", "debug", "--arch", "sm_90", "--bundle", "bundle"});
    EXPECT_TRUE(built.exit.ok()) << built.output;
    return box / "bundle";
  }

  void load_as_driver(const fs::path &library) {
    fs::create_directory(box / "lib");
    fs::create_symlink(library, box / "lib/libcuda.so.1");
    prepend_folder(box.environment, "LD_LIBRARY_PATH", box / "lib");
  }

  static ToolchainPaths real_tools() { return resolve_toolchains({}).at(0); }

  Sandbox box;
  fs::path folder = box.path();
};

TEST_F(Doctor, PassesInAwkwardSurroundingsThatWorkAndLeavesNothingBehind) {
  const fs::path awkward = box / "it's (é) here";
  fs::create_directory(awkward);
  box.environment["TMPDIR"] = awkward;
  box.environment["WARPCHECK_CACHE"] = box / "cache";
  prepend_folder(box.environment, "PATH", awkward);
  const Finished finished = run_command({with_binary({"doctor", "--no-gpu"}), box.environment, awkward}, Seconds(280));
  EXPECT_EQ(finished.exit.code, 0) << finished.output;
  for (const char *line : {"ok    compile in this folder", "ok    stop on the host", "No kernel was run"})
    EXPECT_THAT(finished.output, HasSubstr(line));
  fs::remove(awkward / "cuda-dbg");  // cuda-gdb makes this whenever it starts
  EXPECT_TRUE(fs::is_empty(awkward));
  EXPECT_FALSE(fs::exists(box / "cache"));
}

TEST_F(Doctor, NarrowsPathToTheEntryWithTooNewACompiler) {
  box.script("new/gcc", "exec /usr/bin/gcc -U__GNUC__ -D__GNUC__=99 \"$@\"");
  for (const char *entry : {"harmless", "new", "innocent"}) prepend_folder(box.environment, "PATH", box / entry);
  const std::string said = fails("compile", {"--no-gpu"});
  EXPECT_THAT(said, HasSubstr("PATH has the entry " + (box / "new").string() + ". The host compiler is too new"));
}

TEST_F(Doctor, NarrowsToAVariableThatRunWouldClear) {
  box.environment["NVCC_APPEND_FLAGS"] = "--no-such-option";
  EXPECT_THAT(fails("compile", {"--no-gpu"}), HasSubstr("where NVCC_APPEND_FLAGS is --no-such-option."));
}

TEST_F(Doctor, FindsATmpdirThatCannotBeWritten) {
  box.environment["TMPDIR"] = "/proc";
  EXPECT_THAT(fails("compile", {"--no-gpu"}), HasSubstr("No file can be made in /proc"));
}

TEST_F(Doctor, FindsADoubleQuoteInTmpdir) {
  box.environment["TMPDIR"] = box.write("a\"b/file", "").parent_path();
  EXPECT_THAT(fails("compile", {"--no-gpu"}), ::testing::ContainsRegex("TMPDIR is .* a double quote"));
}

TEST_F(Doctor, FindsADoubleQuoteInTheSourceFolder) {
  folder = box.write("a\"b/file", "").parent_path();
  EXPECT_THAT(fails("compile in this folder", {"--no-gpu"}), HasSubstr("a\"b: the folder's name has a double quote"));
}

TEST_F(Doctor, DoesNotPassWithoutAGpu) {
  EXPECT_THAT(fails("run", {"--bundle", bundle()}), HasSubstr("no usable GPU"));
}

TEST_F(Doctor, FindsAStubDriver) {
  const std::vector<fs::path> folders = identify_toolchain(real_tools()).library_folders;
  const auto stubs = std::ranges::find_if(folders, [](const fs::path &path) { return is_file(path / "libcuda.so"); });
  if (stubs == folders.end()) GTEST_SKIP() << "this toolkit has no stub libcuda";
  const std::string programs = bundle();
  load_as_driver(*stubs / "libcuda.so");
  EXPECT_THAT(fails("run", {"--bundle", programs}), HasSubstr("lib/libcuda.so.1, which is the toolkit's stub"));
}

TEST_F(Doctor, FindsADriverOlderThanTheToolkit) {
  const std::string programs = bundle();
  box.write("old.c", "int cuDriverGetVersion(int *version) { *version = 11020; return 0; }\n");
  ASSERT_TRUE(
      run_command({{"gcc", "-shared", "old.c", "-o", "old.so"}, box.environment, box.path()}, Seconds(60)).exit.ok());
  load_as_driver(box / "old.so");
  prepend_folder(box.environment, "PATH",
                 box.script("bin/nvidia-smi", "echo 'GPU-0, H100, 9.0, 460.91'").parent_path());
  box.environment.erase("CUDA_VISIBLE_DEVICES");
  EXPECT_THAT(fails("run", {"--bundle", programs}),
              ::testing::ContainsRegex("driver .460.91.* is older than the toolkit"));
}

TEST_F(Doctor, FindsALauncherWithNoDebugger) {
  const fs::path launcher =
      box.script("cuda-gdb", "echo 'Could not find system compatible cuda-gdb binary executable'; exit 1");
  EXPECT_THAT(fails("start cuda-gdb", {"--no-gpu", "--bundle", bundle(), "--cuda-gdb", launcher}),
              HasSubstr("launcher script"));
}

TEST_F(Doctor, NarrowsADeadPythonToItsVariable) {
  const fs::path debugger =
      box.script("cuda-gdb", "[ -z \"$PYTHONHOME\" ] || { echo 'Python not initialized'; exit 1; }");
  box.environment["PYTHONHOME"] = "/gone";
  EXPECT_THAT(fails("start cuda-gdb", {"--no-gpu", "--bundle", bundle(), "--cuda-gdb", debugger}),
              HasSubstr("PYTHONHOME is /gone. The debugger's Python fails to start"));
}

TEST_F(Doctor, DoesNotPassADebuggerThatOnlyStarts) {
  const fs::path debugger = box.script("cuda-gdb", "echo 'NVIDIA (R) cuda-gdb 13.0'");
  EXPECT_THAT(fails("stop on the host", {"--no-gpu", "--bundle", bundle(), "--cuda-gdb", debugger}),
              HasSubstr("cannot debug even host code"));
}

TEST_F(Doctor, NotesWhatOnlyAGpuWouldShow) {
  const std::string programs = bundle();
  const fs::path debugger = box.script(
      "bin/cuda-gdb", fmt::format("PATH=/usr/bin:/bin exec {} \"$@\"", shell_quote(real_tools().cuda_gdb.string())));
  box.environment["PATH"] = box / "bin";
  box.environment["TMPDIR"] = box.write("tmp/cuda-dbg", "").parent_path();
  const Finished finished = box.warpcheck({"doctor", "--no-gpu", "--bundle", programs, "--cuda-gdb", debugger});
  EXPECT_EQ(finished.exit.code, 0) << finished.output;
  EXPECT_THAT(finished.output, HasSubstr("note  There is no cuobjdump"));
  EXPECT_THAT(finished.output, HasSubstr("note  You cannot write to " + (box / "tmp/cuda-dbg").string()));
}

// For this thread, and the processes that it starts.
bool deny_ptrace() {
  std::array<sock_filter, 4> steps = {{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                       BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_ptrace, 0, 1),
                                       BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
                                       BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
  const sock_fprog filter{steps.size(), steps.data()};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

TEST_F(Doctor, FindsThatPtraceIsForbidden) {
  const std::string programs = bundle();
  box.environment["ASAN_OPTIONS"] += ":detect_leaks=0";  // the leak check itself needs ptrace
  std::async(std::launch::async, [&] {
    if (!deny_ptrace()) GTEST_SKIP() << "this kernel has no seccomp filters";
    EXPECT_THAT(fails("stop on the host", {"--no-gpu", "--bundle", programs}), HasSubstr("ptrace is forbidden"));
  }).get();
}

}  // namespace
}  // namespace warpcheck
