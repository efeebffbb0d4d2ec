#include "report/out_folder.h"

#include <random>

#include "base/error.h"
#include "report/html.h"
#include "report/junit.h"
#include "results/results_file.h"

namespace warpcheck {
namespace {

// Such as 1-0007.txt.
bool is_transcript(const fs::path &file) {
  const Strings parts = split(file.stem().string(), '-');
  return file.extension() == ".txt" && parts.size() == 2 && to_number(parts[0]) && to_number(parts[1]);
}

void remove_transcripts(const fs::path &folder) {
  std::error_code ignored;
  for (const fs::path &file : fs::directory_iterator(folder, ignored)) {
    if (is_transcript(file)) fs::remove(file, ignored);
  }
  fs::remove(folder, ignored);  // only if it is now empty
}

}  // namespace

OutFolder::OutFolder(fs::path path)
    : path_(std::move(path)), transcripts_(fmt::format("transcripts/run-{:08x}", std::random_device()())) {
  if (fs::exists(path_) && !fs::is_directory(path_)) fail("--out {} is not a folder", path_.string());
  if (contains(read_head(path_ / "results.json", 200).value_or(""), "\"warpcheck\"")) return;
  for (const char *name : {"results.json", "junit.xml", "index.html"}) {
    if (fs::exists(path_ / name))
      fail("{} is not warpcheck's, and would be replaced; give --out another folder", (path_ / name).string());
  }
}

void OutFolder::write(const Results &results) const {
  write_results(results, path_);
  write_reports(results, path_);
  std::set<std::string, std::less<>> in_use = {transcripts_.filename()};
  for (const Result &result : results.results) in_use.emplace(between(result.last.transcript, "transcripts/", "/"));
  std::error_code ignored;
  for (const fs::directory_entry &entry : fs::directory_iterator(path_ / "transcripts", ignored)) {
    const std::string name = entry.path().filename();
    if (name.starts_with("run-") && !entry.is_symlink() && !in_use.contains(name)) remove_transcripts(entry.path());
  }
}

void write_reports(const Results &results, const fs::path &folder) {
  write_file(folder / "junit.xml", junit_report(results));
  write_file(folder / "index.html", html_report(results));
}

}  // namespace warpcheck
