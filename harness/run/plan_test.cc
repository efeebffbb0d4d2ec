#include "run/plan.h"

#include "run/selection.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

// Why the plan skips the checks of one case, under a driver for CUDA 13.0.
std::set<std::string> reasons_to_skip(const std::string &flags, const std::string &nvcc) {
  RunOptions options;
  options.cases = {"locals/two_kernels"};
  options.flags = {flags};
  const Suite suite = select_suite(options, corpus_stock());
  const Circumstances here{.nvcc_version = nvcc, .capability = 90, .driver_cuda = [] { return Version{13, 0}; }};
  std::set<std::string> reasons;
  for (const Skip &skip : make_plan(suite, here).skips) reasons.insert(skip.reason);
  return reasons;
}

TEST(Plan, PtxThatIsNewerThanTheDriverIsSkipped) {
  EXPECT_THAT(reasons_to_skip("ptx", "13.2.51"), ElementsAre(HasSubstr("the driver is too old")));
  EXPECT_THAT(reasons_to_skip("ptx", "13.0.88"), IsEmpty());
  EXPECT_THAT(reasons_to_skip("ptx", "12.9.86"), IsEmpty());
  EXPECT_THAT(reasons_to_skip("rdc", "13.2.51"), IsEmpty());
}

}  // namespace
}  // namespace warpcheck
