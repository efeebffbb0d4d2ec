#include "report/out_folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <random>

#include "base/error.h"
#include "report/html.h"
#include "report/junit.h"
#include "report/transcripts.h"
#include "results/results_file.h"

namespace warpcheck {
namespace {

constexpr const char *last_complete = "last-complete.json";

void require_only_our_reports(const fs::path &folder) {
  const auto holds = [&](const char *name, std::string_view mark) {
    return is_file(folder / name) && contains(read_head(folder / name, 1000).value_or(""), mark);
  };
  const auto holds_results = [&](const char *name) {
    return holds(name, "\"format\":") && holds(name, "\"warpcheck\":");
  };
  const bool ours = holds_results("results.json");
  for (const auto &[name, is_ours] :
       {std::pair{"results.json", ours}, std::pair{last_complete, ours && holds_results(last_complete)},
        std::pair{"junit.xml", ours && holds("junit.xml", "<?xml version=\"1.0\"?>\n<testsuites")},
        std::pair{"index.html", ours && holds("index.html", "<title>warpcheck: ")}}) {
    if (!is_ours && fs::exists(fs::symlink_status(folder / name)))
      fail("{} is not warpcheck's, and would be replaced; give --out another folder", (folder / name).string());
  }
}

bool is_run_folder(std::string_view name) {
  return name.size() == 12 && name.starts_with("run-") &&
         name.find_first_not_of("0123456789abcdef", 4) == std::string::npos;
}

void remove_transcripts(const fs::path &folder) {
  std::error_code ignored;
  for (const fs::path &file : fs::directory_iterator(folder, ignored)) {
    if (!is_transcript(file) || !is_file(file)) continue;
    const std::string head = read_head(file, 3).value_or("unreadable");
    if (head.empty() || head == "> 1") fs::remove(file, ignored);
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
  if (path_.empty()) path_ = ".";
  if (fs::exists(path_) && !fs::is_directory(path_)) fail("--out {} is not a folder", path_.string());
  require_only_our_reports(path_);
  std::error_code error;
  made_ = fs::create_directories(path_, error);
  if (error) fail("{}: cannot be made: {}", path_.string(), error.message());
  // On the folder itself, which leaves no file behind. Where that cannot be locked, as on NFS, the run goes on.
  lock_ = open(path_.c_str(), O_RDONLY | O_CLOEXEC);
  if (flock(lock_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
  close(lock_);
  fail("another warpcheck is writing to {}; give --out another folder", path_.string());
}

OutFolder::~OutFolder() {
  if (made_) rmdir(path_.c_str());  // only if it is still empty
  flock(lock_, LOCK_UN);
  close(lock_);
}

void OutFolder::write(const Results &results, const std::vector<Night> &trend) const {
  require_only_our_reports(path_);
  const fs::path current = path_ / "results.json";
  if (!results.complete && contains(read_head(current, 400).value_or(""), "\"complete\": true"))
    write_file(path_ / last_complete, read_file(current));
  write_results(results, path_);
  std::error_code ignored;
  // If there is no room for the new reports, the old ones must not speak for these results.
  for (const char *name : {"junit.xml", "index.html"}) fs::remove(path_ / name, ignored);
  write_reports(results, path_, trend);
  if (!results.complete) return;
  fs::remove(path_ / last_complete, ignored);
  std::set<std::string, std::less<>> in_use = {transcripts_.filename()};
  for (const Result &result : results.results) in_use.emplace(between(result.last.transcript, "transcripts/", "/"));
  if (fs::is_symlink(path_ / "transcripts")) return;  // other results may share what it leads to
  for (const fs::directory_entry &entry : fs::directory_iterator(path_ / "transcripts", ignored)) {
    const std::string name = entry.path().filename();
    if (is_run_folder(name) && !entry.is_symlink() && !in_use.contains(name)) remove_transcripts(entry.path());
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
