#pragma once

#include <list>

#include "explore/backlog.h"
#include "explore/causes.h"
#include "explore/costs.h"

namespace warpcheck::explore {

// A suspect that has been written out.
struct Entry {
  Suspect suspect;
  std::string doubt;              // why it is no finding; empty for one
  std::vector<Symptom> symptoms;  // later failures that one of these covers are counted with it
  fs::path folder;
  fs::path source;
  size_t lines = 0;
  double found_after = 0;   // seconds
  double shrunk_after = 0;  // 0 until shrinking has ended
  std::string bug;          // where its bug folder is, or why there is none
};

struct Totals {
  size_t programs = 0;
  size_t checks = 0;
  size_t values = 0;
  double search_seconds = 0;
  double seconds = 0;
  Costs search;
  Costs follow_up;
  std::map<std::string, size_t> known;  // failures, by cause
};

// The output folder. An entry's files are written as soon as it is made or changed.
class Ledger {
 public:
  // Fails unless the folder is new or empty. `again` is the options of `run` that choose the same tools.
  Ledger(fs::path folder, Strings again);

  std::list<Entry> &entries() { return entries_; }
  Entry &add(Suspect suspect, std::string doubt, double seconds);
  // After its suspect has changed.
  static void rewrite(Entry &entry);
  void remove(const Entry &entry);
  // The first entry that covers the symptom, bar `other_than`.
  Entry *entry_for(const Symptom &symptom, const Entry *other_than = nullptr);

  std::string describe(const Entry &entry) const;
  // Writes summary.txt and causes.xml, and returns the summary.
  std::string save(const std::string &heading, const Totals &totals) const;

 private:
  fs::path folder_;
  Strings again_;
  std::list<Entry> entries_;
  size_t added_ = 0;
};

}  // namespace warpcheck::explore
