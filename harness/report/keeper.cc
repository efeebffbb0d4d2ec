#include "report/keeper.h"

#include "results/merge.h"
#include "results/results_file.h"

namespace warpcheck {

void Keeper::toolchain_started(const Results &so_far, const ToolchainIdentity &toolchain, size_t checks) {
  faults_written_.reset();
  next_.toolchain_started(so_far, toolchain, checks);
}

void Keeper::finished(const Results &so_far, const std::vector<Result> &results) {
  if (faults_written_ == so_far.faults.size()) {
    append_results(results, out_.path());
  } else if (faults_written_) {
    write_results(so_far, out_.path());
    faults_written_ = so_far.faults.size();
  } else if (std::ranges::any_of(results, was_tried)) {
    // The reports too, or those of the run before would pass for this one's.
    out_.write(so_far);
    faults_written_ = so_far.faults.size();
  }
  next_.finished(so_far, results);
}

}  // namespace warpcheck
