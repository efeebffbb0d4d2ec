#include "toolchain/gpu.h"

#include "testing/support.h"

namespace warpcheck {
namespace {

Strings allotted(const std::optional<std::string> &visible) {
  Strings uuids;
  for (const Gpu &gpu :
       allotted_gpus("GPU-aa11, H100, 9.0, 580.1\nGPU-bb22, H100, 9.0, 580.1\nGPU-cc33, T4, 7.5, 580.1\n", visible)
           .usable)
    uuids.push_back(gpu.uuid);
  return uuids;
}

TEST(Gpus, AreThoseAllottedAndOfOneModel) {
  EXPECT_THAT(allotted(std::nullopt), ElementsAre("GPU-aa11", "GPU-bb22"));
  EXPECT_THAT(allotted("1, GPU-aa"), ElementsAre("GPU-bb22", "GPU-aa11"));
  EXPECT_THAT(allotted("2,0"), ElementsAre("GPU-cc33"));
  EXPECT_THAT(allotted("0,7,1"), ElementsAre("GPU-aa11"));
  EXPECT_THAT(allotted(""), IsEmpty());
}

TEST(Gpus, NoneComesWithTheReason) {
  EXPECT_THAT(allotted_gpus("Failed to initialize NVML", std::nullopt).why_none,
              HasSubstr("Failed to initialize NVML"));
}

}  // namespace
}  // namespace warpcheck
