#pragma once

#include "report/trend.h"

namespace warpcheck {

// The folder that --out names. Nothing in it is replaced or removed unless warpcheck wrote it.
class OutFolder {
 public:
  // Fails if the folder holds someone else's file under one of the reports' names, or another command is writing to it.
  explicit OutFolder(fs::path path);
  ~OutFolder();
  OutFolder(const OutFolder &) = delete;
  OutFolder &operator=(const OutFolder &) = delete;

  const fs::path &path() const { return path_; }
  // Where this run's transcripts go, below the folder. No other run has the same name.
  const fs::path &transcripts() const { return transcripts_; }
  // Writes results.json and the reports, and only then removes the transcripts of the results that they replace.
  // Whole results that partial ones replace stay as last-complete.json, until there are whole ones again.
  void write(const Results &results, const std::vector<Night> &trend = {}) const;

  // Copies here the transcripts that `results` name below `from`. Returns how many are not there; the results then
  // name those no longer.
  size_t bring_transcripts(Results &results, const fs::path &from) const;

 private:
  fs::path path_;
  fs::path transcripts_;
  bool made_ = false;
  int lock_ = -1;
};

// junit.xml and index.html.
void write_reports(const Results &results, const fs::path &folder, const std::vector<Night> &trend);

}  // namespace warpcheck
