#include "report/out_folder.h"

#include <random>

#include "base/error.h"
#include "report/html.h"
#include "report/junit.h"
#include "report/transcripts.h"
#include "results/results_file.h"

namespace warpcheck {
namespace {

void remove_transcripts(const fs::path &folder) {
  std::error_code ignored;
  for (const fs::path &file : fs::directory_iterator(folder, ignored)) {
    if (is_transcript(file)) fs::remove(file, ignored);
  }
  fs::remove(folder, ignored);  // only if it is now empty
}

bool copy_transcript(const fs::path &name, const fs::path &from, const fs::path &to) {
  if (!is_transcript_name(name))
    fail("the results in {} name '{}', which is no transcript", display_path(from), name.string());
  if (!holds_transcript(from, name)) return false;
  write_file(to / name, read_file(from / name));
  return true;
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

void OutFolder::write(const Results &results, const std::vector<Night> &trend) const {
  write_results(results, path_);
  write_reports(results, path_, trend);
  std::set<std::string, std::less<>> in_use = {transcripts_.filename()};
  for (const Result &result : results.results) in_use.emplace(between(result.last.transcript, "transcripts/", "/"));
  std::error_code ignored;
  for (const fs::directory_entry &entry : fs::directory_iterator(path_ / "transcripts", ignored)) {
    const std::string name = entry.path().filename();
    if (name.starts_with("run-") && !entry.is_symlink() && !in_use.contains(name)) remove_transcripts(entry.path());
  }
}

size_t OutFolder::bring_transcripts(Results &results, const fs::path &from) const {
  std::map<std::string, bool, std::less<>> brought;
  const auto bring = [&](Attempt &attempt) {
    if (attempt.transcript.empty()) return;
    const std::string_view name = transcript_name(attempt.transcript);
    auto found = brought.find(name);
    if (found == brought.end()) found = brought.emplace(name, copy_transcript(name, from, path_)).first;
    if (!found->second) attempt.transcript.clear();
  };
  for (Result &result : results.results) {
    bring(result.last);
    std::ranges::for_each(result.earlier, bring);
  }
  return std::ranges::count_if(brought, [](const auto &entry) { return !entry.second; });
}

void write_reports(const Results &results, const fs::path &folder, const std::vector<Night> &trend) {
  write_file(folder / "junit.xml", junit_report(results));
  write_file(folder / "index.html", html_report(results, folder, trend));
}

}  // namespace warpcheck
