#include "toolchain/variables.h"

#include <fnmatch.h>

namespace warpcheck {
namespace {

// These two lists are never passed on.
constexpr std::array compiler_flags = {"NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "CUDAFE_FLAGS", "PTXAS_FLAGS",
                                       "OCG_FLAGS",          "NVLINK_FLAGS",      "INCLUDES",     "SYSTEM_INCLUDES",
                                       "LIBRARIES",          "NVCC_CCBIN"};
constexpr std::array driver_switches = {"CUDA_FORCE_PTX_JIT",
                                        "CUDA_FORCE_JIT",
                                        "CUDA_DISABLE_PTX_JIT",
                                        "CUDA_DISABLE_JIT",
                                        "CUDA_MODULE_LOADING",
                                        "CUDA_MODULE_DATA_LOADING",
                                        "CUDA_LAUNCH_BLOCKING",
                                        "CUDA_DEVICE_WAITS_ON_EXCEPTION",
                                        "CUDA_ENABLE_COREDUMP_ON_EXCEPTION"};
// Passed on only as part of a toolchain's own environment, where modules put them.
constexpr std::array search_paths = {"CPATH",        "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH",
                                     "LIBRARY_PATH", "COMPILER_PATH",  "GCC_EXEC_PREFIX"};
// These belong to the job and not to the toolchain.
constexpr std::array job_variables = {"HOME", "USER", "CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER"};
// And these to the login, the shell, the scheduler or the CI service.
constexpr std::array session_patterns = {"LOGNAME",
                                         "MAIL",
                                         "HOST",
                                         "HOSTNAME",
                                         "PWD",
                                         "OLDPWD",
                                         "SHLVL",
                                         "_",
                                         "SHELL",
                                         "PS[1-4]",
                                         "PROMPT_COMMAND",
                                         "HIST*",
                                         "BASH_*",
                                         "TERM*",
                                         "COLORTERM",
                                         "LS_COLORS",
                                         "DISPLAY",
                                         "XAUTHORITY",
                                         "XDG_*",
                                         "DBUS_*",
                                         "SSH_*",
                                         "SUDO_*",
                                         "TMUX*",
                                         "STY",
                                         "KRB5*",
                                         "TMP",
                                         "TMPDIR",
                                         "TEMP",
                                         "TEMPDIR",
                                         "*_PROXY",
                                         "SLURM*",
                                         "SRUN_*",
                                         "SBATCH_*",
                                         "PBS_*",
                                         "LSB_*",
                                         "SGE_*",
                                         "FLUX_*",
                                         "JOB_*",
                                         "PMI*",
                                         "OMPI_COMM_*",
                                         "GPU_DEVICE_ORDINAL",
                                         "*_VISIBLE_DEVICES",
                                         "CI",
                                         "CI_*",
                                         "GITHUB_*",
                                         "GITLAB_*",
                                         "ACTIONS_*",
                                         "RUNNER_*",
                                         "JENKINS_*",
                                         "WARPCHECK_*"};
constexpr std::array secret_patterns = {"*TOKEN*",      "*SECRET*", "*PASS*",   "*_PW",      "*_PWD",     "*KEY*",
                                        "*CREDENTIAL*", "*AUTH*",   "*COOKIE*", "*SESSION*", "*PRIVATE*", "*WEBHOOK*",
                                        "*JWT*",        "*_PAT",    "*_DSN",    "AWS_*",     "AZURE_*"};

template <typename Patterns>
bool matches_any(const Patterns &patterns, const std::string &name) {
  return std::ranges::any_of(patterns,
                             [&](const char *pattern) { return fnmatch(pattern, name.c_str(), FNM_CASEFOLD) == 0; });
}

// A long run of letters mixed with digits. Folders have those too, as in Spack's hashes.
bool looks_like_a_token(std::string_view value) {
  if (value.starts_with('/') || contains(value, ":/") || contains(value, "-I/") || contains(value, "-L/")) return false;
  size_t run = 0;
  size_t digits = 0;
  for (const char c : value) {
    const bool part = is_name_char(c) && c != '_';
    run = part ? run + 1 : 0;
    digits = part ? digits + (is_digit(c) ? 1 : 0) : 0;
    if (run >= 16 && digits > 0 && digits < run) return true;
  }
  return false;
}

void copy_variable(const Environment &from, Environment &to, const std::string &name) {
  to.erase(name);
  if (const auto found = from.find(name); found != from.end()) to.insert(*found);
}

Environment without_hidden_flags(Environment environment) {
  std::erase_if(environment,
                [](auto &entry) { return has(compiler_flags, entry.first) || has(driver_switches, entry.first); });
  return environment;
}

}  // namespace

Environment build_environment(const Environment &user, const std::optional<Environment> &saved) {
  Environment environment = without_hidden_flags(saved.value_or(Environment()));
  if (!saved) {
    for (const char *name : {"PATH", "LD_LIBRARY_PATH"}) copy_variable(user, environment, name);
  }
  environment["LC_ALL"] = "C";
  return environment;
}

Environment debug_environment(const Environment &user, const std::optional<Environment> &saved) {
  Environment environment = without_hidden_flags(saved.value_or(user));
  for (const char *name : job_variables) copy_variable(user, environment, name);
  environment["LC_ALL"] = "C";
  environment["SHELL"] = "/bin/sh";     // GDB starts the program through it
  environment["DEBUGINFOD_URLS"] = "";  // or GDB would ask the network for symbols
  return environment;
}

Strings cleared_variables(const Environment &user, const std::optional<Environment> &saved, bool builds) {
  Environment all = saved.value_or(Environment());
  all.insert(user.begin(), user.end());
  Strings names;
  for (const auto &[name, value] : all) {
    const bool alters_build =
        has(compiler_flags, name) || (has(search_paths, name) && !(saved && saved->contains(name)));
    if (!value.empty() && (has(driver_switches, name) || (builds && alters_build))) names.push_back(name);
  }
  return names;
}

bool belongs_to_the_job(const std::string &name) {
  return has(job_variables, name) || matches_any(session_patterns, name);
}

bool may_be_secret(const std::string &name, std::string_view value) {
  // An address can hold a password or a token anywhere, and no compiler needs one.
  return matches_any(secret_patterns, name) || contains(value, "://") || contains(value, "-----BEGIN") ||
         contains(lower(value), "password=") || looks_like_a_token(value);
}

}  // namespace warpcheck
