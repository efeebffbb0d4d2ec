#include "doctor/diagnosis.h"

#include "testing/support.h"

namespace warpcheck {
namespace {

// A sound GPU machine, on which `link` failed with these words.
Evidence failing_at(Link link, const std::string &words) {
  Evidence evidence{.failed = link,
                    .words = words,
                    .status = "cudaSuccess",
                    .driver_library = "/lib/libcuda.so.1",
                    .debugger_library = true,
                    .tmpdir = "/tmp"};
  evidence.tools = {.nvcc = {.version = "13.0.88"}, .cuda_gdb = {.version = "12.1"}, .arch = "sm_80"};
  evidence.gpus.usable = {{.name = "H100", .capability = 90, .driver = "580.159"}};
  return evidence;
}

std::string cause_of(Link link, const std::string &words) { return diagnose(failing_at(link, words)).cause; }

TEST(Diagnosis, ReadsTheDebuggersWords) {
  EXPECT_THAT(cause_of(Link::kernel_stop,
                       "Could not find CUDA Debugger back-end. Please try upgrading/re-installing the GPU driver"),
              HasSubstr("libcudadebugger.so.1, is missing"));
  EXPECT_EQ(cause_of(Link::kernel_stop, "cuda-gdb gave up: unknown ABI version"),
            "cuda-gdb 12.1 is too old for driver 580.159.");
  EXPECT_EQ(cause_of(Link::kernel_stop, "Incompatible CUDA driver version."),
            "Driver 580.159 is too old for cuda-gdb 12.1.");
  EXPECT_THAT(cause_of(Link::kernel_stop, "An instance of cuda-gdb(pid 7) is already using device 0."),
              HasSubstr("Another cuda-gdb"));
  EXPECT_THAT(cause_of(Link::debugger, "error while loading shared libraries: libgmp.so.10: cannot open"),
              HasSubstr("needs libgmp.so.10"));
  EXPECT_THAT(cause_of(Link::debugger, "error while loading shared libraries: libpython3.11.so.1.0: no"),
              HasSubstr("Python"));
}

TEST(Diagnosis, BlamesTheDebuggerLibraryOnlyWhereItIsAbsent) {
  Evidence evidence = failing_at(Link::kernel_stop, "the program exited");
  EXPECT_THAT(diagnose(evidence).cause, Not(HasSubstr("libcudadebugger")));
  evidence.debugger_library = false;
  EXPECT_THAT(diagnose(evidence).cause, HasSubstr("libcudadebugger"));
  evidence.words = "no answer within 60 s";
  EXPECT_THAT(diagnose(evidence).cause, HasSubstr("hangs"));
}

TEST(Diagnosis, BlamesCuobjdumpOnlyForAStep) {
  Evidence evidence = failing_at(Link::step, "an error");
  EXPECT_THAT(diagnose(evidence).cause, HasSubstr("cannot step it"));
  evidence.missing_disassemblers = {"cuobjdump"};
  EXPECT_THAT(diagnose(evidence).cause, HasSubstr("no cuobjdump"));
  evidence.failed = Link::kernel_stop;
  EXPECT_THAT(diagnose(evidence).cause, HasSubstr("cannot stop it"));
}

TEST(Diagnosis, TellsTheTroublesOfARunApart) {
  Evidence evidence = failing_at(Link::run, "");
  evidence.status = "cudaErrorNoKernelImageForDevice";
  EXPECT_EQ(diagnose(evidence).remedy, "Build with --arch sm_90.");
  evidence.status = "cudaErrorInsufficientDriver";
  EXPECT_THAT(diagnose(evidence).cause, HasSubstr("older than the toolkit (nvcc 13.0.88)"));
  evidence.driver_library.clear();
  EXPECT_THAT(diagnose(evidence).cause, HasSubstr("finds no libcuda.so.1"));
  evidence.gpus = {.why_none = "Failed to initialize NVML: Driver/library version mismatch"};
  EXPECT_THAT(diagnose(evidence).remedy, HasSubstr("Reboot"));
  evidence.status.clear();
  evidence.tmpdir_executable = false;
  EXPECT_THAT(diagnose(evidence).cause, HasSubstr("noexec"));
}

TEST(Diagnosis, NamesWhatForbidsPtrace) {
  Evidence evidence = failing_at(Link::host_stop, "warning: ptrace: Operation not permitted");
  evidence.ptrace_scope = 3;
  EXPECT_THAT(diagnose(evidence).cause, HasSubstr("ptrace_scope is 3"));
  evidence.traced = true;
  EXPECT_THAT(diagnose(evidence).cause, HasSubstr("being traced"));
}

TEST(Diagnosis, NamesTheLockFileInASharedTmpdir) {
  Evidence evidence = failing_at(Link::shared_tmpdir, "");
  EXPECT_THAT(diagnose(evidence).cause, HasSubstr("but not in /tmp"));
  evidence.blocked_debugger_file = "/tmp/cuda-dbg/cuda-gdb.lock";
  EXPECT_THAT(diagnose(evidence).cause, HasSubstr("cuda-gdb.lock"));
  EXPECT_THAT(diagnose(evidence).remedy, HasSubstr("TMPDIR"));
}

TEST(Diagnosis, NamesAnAwkwardHostCompilerPath) {
  Evidence evidence = failing_at(Link::compile, "sh: 1: Syntax error");
  evidence.tools.host_compiler.path = "/my\"gcc/g++";
  EXPECT_THAT(diagnose(evidence).cause, HasSubstr("no one variable"));
  evidence.tools.host_compiler.path = "/my$gcc/g++";
  EXPECT_THAT(diagnose(evidence).cause, HasSubstr("/my$gcc/g++, has a dollar sign"));
}

TEST(Diagnosis, NeverPrintsASecret) {
  Evidence evidence = failing_at(Link::compile, "");
  evidence.culprits = {{"LICENSE_TOKEN", "hunter2"}};
  EXPECT_EQ(diagnose(evidence).cause, "nvcc fails only in your environment, where LICENSE_TOKEN is set.");
}

}  // namespace
}  // namespace warpcheck
