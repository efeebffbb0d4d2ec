#include "testing/support.h"
#include "toolchain/discover.h"

namespace warpcheck {
namespace {

using ::testing::ContainsRegex;

// A user with a home and a store of their own.
class Toolchains : public ::testing::Test {
 protected:
  Toolchains() {
    box.environment["HOME"] = box.path();
    box.environment["XDG_DATA_HOME"] = box / "data";
  }

  std::string says(int code, Strings arguments) {
    const Finished finished = box.warpcheck(std::move(arguments));
    EXPECT_EQ(finished.exit.code, code) << finished.output;
    return finished.output;
  }

  // In place of the network: it has nvcc 13.0 and 13.2, and only cuda-gdb 13.2. `then` runs after an install.
  void offer_packages(const std::string &then = "") {
    box.script("bin/micromamba", R"sh(
echo "$*" >> "$HOME/calls"
plan() { printf 'a warning\n{\n  "actions": {"LINK": [{"name": "%s", "version": "%s"}]}\n}\n' "$1" "$2"; exit; }
tool() { mkdir -p "$prefix/bin"; printf '#!/bin/sh\necho "%s"\n' "$2" > "$prefix/bin/$1"; chmod +x "$prefix/bin/$1"; }
case "$*" in
  *--json\ cuda-nvcc-impl) plan cuda-nvcc-impl 13.2.51 ;;
  *--json\ cuda-nvcc-impl=13.0) plan cuda-nvcc-impl 13.0.88 ;;
  *--json\ cuda-gdb=13 | *--json\ cuda-gdb=13.2) plan cuda-gdb 13.2.20 ;;
  *--json*) echo 'no such package'; exit 1 ;;
esac
prefix=$5
mkdir -p "$prefix/conda-meta" "$HOME/.conda"
echo "$prefix" >> "$HOME/.conda/environments.txt"
for package; do
  case $package in
    cuda-nvcc-impl=*) tool nvcc "release, V${package#*=}" ;;
    cuda-gdb) tool cuda-gdb 'NVIDIA (R) cuda-gdb 13.2' ;;
  esac
done
)sh" + then);
    prepend_folder(box.environment, "PATH", box / "bin");
  }

  Sandbox box;
  fs::path store = box / "data/warpcheck/toolchains";
};

TEST_F(Toolchains, OneNamedForItsDebuggerDoesNotBorrowAnother) {
  const std::string bare = box.script("bare/nvcc", "echo 'release, V12.9.86'").parent_path();
  box.script("miniforge3/envs/spare/bin/cuda-gdb", "echo 'NVIDIA (R) cuda-gdb 13.2'");
  EXPECT_THAT(says(2, {"gate", "--no-gpu", "--from", bare, "--to", bare, "--to-cuda-gdb", bare, "host/frames"}),
              HasSubstr("has no cuda-gdb of its own"));
}

TEST_F(Toolchains, ABrokenOneDoesNotStopTheList) {
  prepend_folder(box.environment, "PATH", box.script("bad/nvcc", "echo 'no licence'; exit 3").parent_path());
  box.environment["CUDA_HOME"] = box.script("odd/bin/nvcc", "echo 'a private build'").parent_path().parent_path();
  box.script("odd/bin/cuda-gdb", "echo 'NVIDIA (R) cuda-gdb dev'; echo 'GNU gdb (GDB) 16.3'");
  box.script("miniforge3/envs/old/bin/cuda-gdb", "echo 'NVIDIA (R) CUDA Debugger'; echo '11.8 release'");
  box.write("data/warpcheck/toolchains/later/toolchain.json", R"({"format": 2})");
  const std::string list = says(0, {"toolchains"});
  EXPECT_THAT(list, ContainsRegex("broken +none +PATH"));
  EXPECT_THAT(list, HasSubstr("no licence"));
  EXPECT_THAT(list, ContainsRegex("unknown +unknown +CUDA_HOME"));
  EXPECT_THAT(list, ContainsRegex("gdb11.8 +none +11.8 +conda"));
  EXPECT_THAT(list, ContainsRegex("later +broken +broken +saved"));
  EXPECT_THAT(says(2, {"doctor", "--toolchain", "later"}), HasSubstr("toolchain.json: its format is 2"));
}

TEST_F(Toolchains, LatestIsInstalledOnceFromCondaForgeAlone) {
  offer_packages();
  EXPECT_THAT(says(0, {"toolchains", "add", "latest"}), HasSubstr("Added 13.2: nvcc 13.2.51, cuda-gdb 13.2."));
  const std::string calls = read_file(box / "calls");
  for (const std::string &call : split(trim(calls), '\n'))
    EXPECT_THAT(call, HasSubstr("--override-channels --channel conda-forge"));
  EXPECT_THAT(says(0, {"toolchains", "add", "13.2"}), HasSubstr("installed already"));
  EXPECT_EQ(read_file(box / "calls"), calls);
  says(0, {"toolchains", "remove", "13.2"});
  EXPECT_TRUE(fs::is_empty(store));
}

TEST_F(Toolchains, AReleaseWithNoDebuggerGetsANewerOne) {
  offer_packages();
  EXPECT_THAT(says(0, {"toolchains", "add", "13.0"}),
              HasSubstr("no cuda-gdb 13.0, so this toolchain gets cuda-gdb 13.2"));
  const std::string list = says(0, {"toolchains"});
  EXPECT_THAT(list, ContainsRegex("13.0 +13.0.88 +13.2 +added"));
  EXPECT_THAT(list, Not(HasSubstr("envs/debugger")));
}

TEST_F(Toolchains, AFailedInstallLeavesNothing) {
  offer_packages("echo 'the line dropped'; exit 1");
  EXPECT_THAT(says(2, {"toolchains", "add", "13.0"}), HasSubstr("the line dropped"));
  EXPECT_THAT(says(2, {"toolchains", "add", "9.9"}), HasSubstr("has no nvcc 9.9"));
  EXPECT_TRUE(fs::is_empty(store));
}

TEST_F(Toolchains, WhatAKillLeftIsHiddenAndReplaced) {
  offer_packages();
  const fs::path half = box.script(store / "13.2/bin/nvcc", "echo ', V1.2.3'");
  box.write(store / ".13.2.unfinished", "");
  EXPECT_THAT(says(0, {"toolchains"}), Not(HasSubstr(half.parent_path().string())));
  EXPECT_THAT(says(0, {"toolchains", "add", "latest"}), HasSubstr("Added 13.2: nvcc 13.2.51"));
}

TEST_F(Toolchains, RemoveKeepsWhatIsTheUsers) {
  const fs::path mine = box.write("mine/conda-meta/history", "");
  const fs::path placed = box.write(store / "placed/notes", "");
  fs::create_directory_symlink(box / "mine", store / "linked");
  says(0, {"toolchains", "remove", "Linked"});
  EXPECT_FALSE(fs::is_symlink(store / "linked"));
  EXPECT_THAT(says(2, {"toolchains", "remove", "placed"}), HasSubstr("leaves it alone"));
  for (const char *name : {"../../../mine", "..", ""})
    EXPECT_THAT(says(2, {"toolchains", "remove", name}), HasSubstr("cannot name"));
  EXPECT_TRUE(is_file(mine) && is_file(placed));
}

// A module whose nvcc works only with `name` set.
class Module : public Toolchains {
 protected:
  void load(const std::string &name) {
    const ToolchainPaths real = resolve_toolchains({}).at(0);
    box.script("module/nvcc", fmt::format("[ -n \"${}\" ] && [ -z \"$OTHER_MODULE\" ] && exec {} \"$@\"", name,
                                          shell_quote(real.nvcc.string())));
    box.script("module/cuda-gdb", fmt::format("exec {} \"$@\"", shell_quote(real.cuda_gdb.string())));
    prepend_folder(box.environment, "PATH", box / "module");
    box.environment[name] = "loaded";
  }
};

TEST_F(Module, RunsInItsOwnEnvironmentAfterItIsUnloaded) {
  const Environment before = box.environment;
  load("SITE_ROOT");
  box.environment.insert({{"MY_TOKEN", "hunter2"}, {"SLURM_JOB_ID", "987654"}, {"MIRROR", "https://me:hunter2@host"}});
  EXPECT_THAT(says(0, {"toolchains", "add", "site", "--from-env"}), HasSubstr("MY_TOKEN"));
  const fs::path file = store / "site/toolchain.json";
  for (const char *absent : {"hunter2", "987654", "CUDA_VISIBLE_DEVICES"})
    EXPECT_THAT(read_file(file), Not(HasSubstr(absent)));
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_THAT(says(2, {"toolchains", "add", "SITE", "--from-env"}), HasSubstr("already"));

  box.environment = before;
  box.environment["OTHER_MODULE"] = "loaded";
  EXPECT_THAT(says(0, {"doctor", "--no-gpu", "--toolchain", "site"}),
              HasSubstr("module/nvcc for sm_90, in its saved environment"));
}

TEST_F(Module, IsNotSavedWithoutASecretThatItNeeds) {
  load("LICENCE_KEY");
  EXPECT_THAT(says(2, {"toolchains", "add", "site", "--from-env"}), ContainsRegex("--keep: .*LICENCE_KEY"));
  EXPECT_TRUE(fs::is_empty(store));
  says(0, {"toolchains", "add", "site", "--from-env", "--keep", "LICENCE_KEY"});
}

TEST(ToolchainIdentity, TellsTwoBuildsOfOneVersionApart) {
  const Sandbox box;
  const auto identify = [&](const std::string &name) {
    return identify_toolchain({.cuda_gdb = box.script(name, "echo 'NVIDIA (R) cuda-gdb 13.0' # " + name)}).identity;
  };
  const ToolchainIdentity first = identify("first");
  const ToolchainIdentity second = identify("second");
  EXPECT_EQ(first.name, "gdb13.0");
  EXPECT_EQ(first.cuda_gdb.version, second.cuda_gdb.version);
  EXPECT_NE(first.cuda_gdb.fingerprint, second.cuda_gdb.fingerprint);
}

}  // namespace
}  // namespace warpcheck
