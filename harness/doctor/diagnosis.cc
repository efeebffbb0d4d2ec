#include "doctor/diagnosis.h"

#include <fmt/format.h>

namespace warpcheck {
namespace {

std::string driver_version(const Evidence &evidence) {
  return evidence.gpus.usable.empty() ? "unknown" : evidence.gpus.usable.front().driver;
}

Diagnosis stub_driver(const Evidence &evidence) {
  return {fmt::format("The program loads {}, which is the toolkit's stub for linking and not the driver.",
                      evidence.driver_library.string()),
          fmt::format("Take {} out of LD_LIBRARY_PATH and /etc/ld.so.conf.d, or delete that link to the stub.",
                      evidence.driver_library.parent_path().string())};
}

Diagnosis no_disassembler(const Evidence &evidence) {
  return {fmt::format("There is no {} on PATH or beside cuda-gdb, which needs it to step on the device.",
                      join(evidence.missing_disassemblers, " and no ")),
          "Install the toolkit's cuda-cuobjdump and cuda-nvdisasm packages, or put their folder on PATH."};
}

Diagnosis shared_tmpdir(const Evidence &evidence) {
  const std::string what =
      evidence.blocked_debugger_file.empty()
          ? fmt::format(
                "cuda-gdb works in a private TMPDIR, but not in {}, where all users share its lock file and sockets.",
                evidence.tmpdir.string())
          : fmt::format("You cannot write to {}, which cuda-gdb uses. Another user's session may have left it.",
                        evidence.blocked_debugger_file.string());
  return {what, "Before starting cuda-gdb by hand, `export TMPDIR=$(mktemp -d)`. `warpcheck run` does so itself."};
}

Diagnosis diagnose_run(const Evidence &evidence) {
  const std::string &status = evidence.status;
  if (status.empty() && !evidence.tmpdir_executable) {
    return {fmt::format("No program can run from {}, which is mounted noexec.", evidence.tmpdir.string()),
            "Set TMPDIR to a folder on another file system."};
  }
  if (status.empty() && says(evidence, {"error while loading shared libraries", "GLIBC"})) {
    return {"The program needs a library that is missing here, or newer than the one here.",
            "Put the host compiler's libraries on LD_LIBRARY_PATH, or build on a system like this one."};
  }
  if (status.empty())
    return {"A trivial CUDA program crashes or hangs, with no debugger.",
            "Check LD_PRELOAD and LD_LIBRARY_PATH, and the GPU's health in nvidia-smi and dmesg."};
  if (status == "cudaErrorStubLibrary") return stub_driver(evidence);
  if (status == "cudaErrorSystemDriverMismatch" || status == "cudaErrorCompatNotSupportedOnDevice" ||
      contains(evidence.gpus.why_none, "version mismatch")) {
    return {"The driver's libraries do not match its kernel module.",
            "Reboot after a driver upgrade; or take a cuda-compat folder out of LD_LIBRARY_PATH."};
  }
  if (evidence.gpus.usable.empty()) {
    return {
        fmt::format("There is no usable GPU: {}.", evidence.gpus.why_none),
        "Run on a GPU node, with the GPU allotted and nvidia-smi on PATH. --no-gpu tries the links that need none."};
  }
  if (status == "cudaErrorInsufficientDriver" && evidence.driver_library.empty()) {
    return {"nvidia-smi sees a GPU, but the program finds no libcuda.so.1.",
            "Put the driver's library folder on LD_LIBRARY_PATH. In a container, set "
            "NVIDIA_DRIVER_CAPABILITIES=compute,utility."};
  }
  if (status == "cudaErrorInsufficientDriver" || status == "cudaErrorCallRequiresNewerDriver" ||
      status == "cudaErrorUnsupportedPtxVersion") {
    return {fmt::format("The driver ({}, from {}) is older than the toolkit (nvcc {}).", driver_version(evidence),
                        evidence.driver_library.string(), evidence.tools.nvcc.version),
            "Upgrade the driver, or use a toolkit no newer than the CUDA version that nvidia-smi shows."};
  }
  if (status == "cudaErrorNoKernelImageForDevice") {
    return {fmt::format("The program is built for {}, and the GPU is sm_{}.", evidence.tools.arch,
                        evidence.gpus.usable.front().capability),
            fmt::format("Build with --arch sm_{}.", evidence.gpus.usable.front().capability)};
  }
  if (status == "cudaErrorDevicesUnavailable" || status == "cudaErrorMemoryAllocation") {
    return {"Another process holds the GPU, or all its memory.",
            "Wait for it (nvidia-smi names it), or pick another GPU with CUDA_VISIBLE_DEVICES."};
  }
  return {fmt::format("A trivial kernel fails with {}, with no debugger.", status),
          "Check that you may open /dev/nvidia*, and the GPU's health in nvidia-smi and dmesg."};
}

std::optional<Diagnosis> from_debuggers_words(const Evidence &evidence) {
  const std::string another = "name another debugger with --cuda-gdb.";
  if (says(evidence, {"no cuda-gdb was found"}))
    return Diagnosis{"There is no cuda-gdb.", "Run `warpcheck toolchains add latest`, or name one with --cuda-gdb."};
  if (says(evidence, {"Error creating temporary directory"})) return shared_tmpdir(evidence);
  if (says(evidence, {"compatible cuda-gdb binary", "cuda-gdb-minimal", "cuda-gdb-python"})) {
    return Diagnosis{fmt::format("{} is a launcher script, and finds no real debugger that runs here.",
                                 evidence.tools.cuda_gdb.path),
                     "Install the whole cuda-gdb package, with cuda-gdb-minimal beside the script, or " + another};
  }
  if (says(evidence, {"Python", "libpython"})) {
    return Diagnosis{"The debugger's Python fails to start.",
                     "Install the Python that it was built for, with its standard modules, or " + another};
  }
  if (const auto library = between(evidence.words, "error while loading shared libraries: ", ":"); !library.empty()) {
    return Diagnosis{fmt::format("cuda-gdb needs {}, which is missing.", library),
                     "Install that library, or " + another};
  }
  return std::nullopt;
}

Diagnosis forbidden_ptrace(const Evidence &evidence) {
  const std::string start = "ptrace is forbidden";
  if (evidence.traced)
    return {start + ": warpcheck is being traced itself, and a process can have only one tracer.",
            "Run it outside strace, gdb or the like."};
  if (evidence.ptrace_scope >= 2) {
    return {fmt::format("{}: kernel.yama.ptrace_scope is {}.", start, evidence.ptrace_scope),
            evidence.ptrace_scope == 2 ? "Have it set to 1: `sysctl kernel.yama.ptrace_scope=1`."
                                       : "Have it set to 1 in /etc/sysctl.d, and reboot: nothing else undoes 3."};
  }
  return {start + (evidence.seccomp ? ", and a seccomp filter is in force." : ", by a security module or a sandbox."),
          "Allow it: start a container with --cap-add=SYS_PTRACE, and check SELinux's deny_ptrace and AppArmor."};
}

Diagnosis diagnose_session(const Evidence &evidence) {
  const std::string &version = evidence.tools.cuda_gdb.version;
  const bool hung = says(evidence, {"no answer within"});
  if (says(evidence, {"ptrace: ", "Could not trace"})) return forbidden_ptrace(evidence);
  if (evidence.failed == Link::shared_tmpdir) return shared_tmpdir(evidence);
  if (says(evidence, {"unknown ABI version"})) {
    return {fmt::format("cuda-gdb {} is too old for driver {}.", version, driver_version(evidence)),
            "Use a newer debugger with --cuda-gdb; the compiler can stay."};
  }
  if (says(evidence, {"Incompatible CUDA driver version", "The CUDA driver is not compatible"})) {
    return {fmt::format("Driver {} is too old for cuda-gdb {}.", driver_version(evidence), version),
            "Upgrade the driver, or use an older debugger with --cuda-gdb."};
  }
  if (says(evidence, {"X is running on all devices", "WATCHDOGGED"}))
    return {"The GPU drives a display, and cannot be stopped.", "Pick another with CUDA_VISIBLE_DEVICES."};
  if (says(evidence, {"is already using device", "lock file"}))
    return {"Another cuda-gdb is using this GPU.", "Wait for it, or pick another GPU with CUDA_VISIBLE_DEVICES."};
  if (says(evidence, {"libcudadebugger", "Could not find CUDA Debugger back-end"}) ||
      (evidence.failed == Link::kernel_stop && !evidence.debugger_library && !hung)) {
    return {"The driver's debugger library, libcudadebugger.so.1, is missing or cannot be loaded, so no kernel stops.",
            fmt::format("Install it from the same driver release, beside {}. A container must mount it too.",
                        evidence.driver_library.string())};
  }
  if (evidence.failed == Link::step && !evidence.missing_disassemblers.empty()) return no_disassembler(evidence);
  if (evidence.failed == Link::step && says(evidence, {"cuobjdump", "nvdisasm", "isassembl"})) {
    return {"cuda-gdb's disassembler fails, and stepping on the device needs it.",
            "Put the cuobjdump and nvdisasm of the newer of the two tools' releases first on PATH."};
  }
  if (evidence.failed == Link::host_stop)
    return {"cuda-gdb starts, but cannot debug even host code.",
            "Its words follow. Try another debugger with --cuda-gdb."};
  if (hung)
    return {"cuda-gdb hangs on the GPU, as it does when sessions share one.",
            "End any other cuda-gdb on this GPU, and try again."};
  return {fmt::format("The kernel runs, but cuda-gdb {} cannot {} it on driver {}.", version,
                      evidence.failed == Link::step ? "step" : "stop", driver_version(evidence)),
          "Try another debugger with --cuda-gdb. A sandbox such as gVisor, or a virtual GPU, may not allow debugging "
          "at all."};
}

}  // namespace

bool says(const Evidence &evidence, std::initializer_list<std::string_view> any_of) {
  return std::ranges::any_of(any_of, [&](std::string_view part) { return contains(evidence.words, part); });
}

Diagnosis diagnose(const Evidence &evidence) {
  if (evidence.failed < Link::run) return diagnose_build(evidence);
  if (evidence.failed == Link::run) return diagnose_run(evidence);
  if (evidence.failed != Link::debugger) return diagnose_session(evidence);
  const std::optional<Diagnosis> known = from_debuggers_words(evidence);
  if (!evidence.culprits.empty()) return blame_variables(evidence, "cuda-gdb", known);
  return known.value_or(
      Diagnosis{"cuda-gdb does not start.", "Its words follow. Install it again, or name another with --cuda-gdb."});
}

std::vector<Diagnosis> warnings(const Evidence &evidence) {
  std::vector<Diagnosis> all;
  if (evidence.status == "cudaErrorStubLibrary") all.push_back(stub_driver(evidence));
  if (!evidence.missing_disassemblers.empty()) all.push_back(no_disassembler(evidence));
  // With a GPU, that folder was tried for real.
  if (!evidence.wants_gpu && !evidence.blocked_debugger_file.empty()) all.push_back(shared_tmpdir(evidence));
  return all;
}

}  // namespace warpcheck
