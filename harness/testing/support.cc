#include "testing/support.h"

#include "results/results_file.h"
#include "source_folder.h"

namespace warpcheck {

fs::path project_root() { return source_folder; }

fs::path warpcheck_binary() { return fs::canonical("/proc/self/exe").replace_filename("warpcheck"); }

Environment Sandbox::test_environment() {
  Environment environment = current_environment();
  environment["WARPCHECK_CACHE"] = warpcheck_binary().replace_filename("test-cache");
  environment["CUDA_VISIBLE_DEVICES"] = "";
  environment.erase("WARPCHECK_ROOT");
  return environment;
}

fs::path Sandbox::write(const fs::path &name, std::string_view content) const {
  write_file(folder_ / name, content);
  return folder_ / name;
}

fs::path Sandbox::script(const fs::path &name, std::string_view body) const {
  write_script(folder_ / name, "#!/bin/bash\n" + std::string(body) + "\n");
  return folder_ / name;
}

Finished Sandbox::warpcheck(Strings arguments) const {
  arguments.insert(arguments.begin(), warpcheck_binary());
  return run_command({arguments, environment, path()}, Seconds(280));
}

Results Sandbox::results(const fs::path &out) const { return read_results(folder_ / out); }

Result result_for(const Results &results, std::string_view case_name, std::string_view check) {
  std::vector<Result> found;
  std::ranges::copy_if(results.results, std::back_inserter(found),
                       [&](const Result &result) { return result.case_name == case_name && result.check == check; });
  EXPECT_EQ(found.size(), 1U) << case_name << " " << check;
  return found.empty() ? Result() : found.front();
}

}  // namespace warpcheck
