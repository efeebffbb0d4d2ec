#include "toolchain/variables.h"

#include "testing/support.h"

namespace warpcheck {
namespace {

TEST(Variables, OnlyThoseThatCouldHaveMatteredAreMentioned) {
  const Environment user = {
      {"NVCC_APPEND_FLAGS", "-O3"}, {"NVCC_CCBIN", ""}, {"CPATH", "/a"}, {"CUDA_FORCE_PTX_JIT", "1"}, {"EDITOR", "vi"}};
  EXPECT_THAT(cleared_variables(user, std::nullopt, true),
              ElementsAre("CPATH", "CUDA_FORCE_PTX_JIT", "NVCC_APPEND_FLAGS"));
  EXPECT_THAT(cleared_variables(user, std::nullopt, false), ElementsAre("CUDA_FORCE_PTX_JIT"));
  EXPECT_THAT(cleared_variables(user, Environment{{"CPATH", "/b"}}, true),
              ElementsAre("CUDA_FORCE_PTX_JIT", "NVCC_APPEND_FLAGS"));
}

TEST(Variables, ASavedToolchainTakesOnlyTheJobsOwnFromTheUser) {
  const Environment user = {{"PATH", "/other"}, {"LD_PRELOAD", "x.so"}, {"CUDA_VISIBLE_DEVICES", "2"}};
  const Environment saved = {{"PATH", "/module"}, {"CPATH", "/include"}, {"NVCC_APPEND_FLAGS", "-O3"}};
  EXPECT_EQ(build_environment(user, saved), (Environment{{"PATH", "/module"}, {"CPATH", "/include"}, {"LC_ALL", "C"}}));
  const Environment debug = debug_environment(user, saved);
  EXPECT_EQ(variable(debug, "PATH"), "/module");
  EXPECT_EQ(variable(debug, "CUDA_VISIBLE_DEVICES"), "2");
  EXPECT_FALSE(debug.contains("LD_PRELOAD"));
}

TEST(Variables, SecretsAreToldByNameOrByValue) {
  EXPECT_TRUE(may_be_secret("hf_token", "a"));
  EXPECT_TRUE(may_be_secret("DATABASE", "postgres://me:word@host/base"));
  EXPECT_TRUE(may_be_secret("MINE", "abc_0a1b2c3d4e5f6g7h8i9j"));
  EXPECT_FALSE(may_be_secret("CUDA_HOME", "/spack/cuda-12.9-0a1b2c3d4e5f6g7h8i9j"));
  EXPECT_FALSE(may_be_secret("CXX", "x86_64-conda-linux-gnu-c++"));
  EXPECT_FALSE(may_be_secret("LOADEDMODULES", "gcc/12.2.0:cuda/12.9"));
}

}  // namespace
}  // namespace warpcheck
