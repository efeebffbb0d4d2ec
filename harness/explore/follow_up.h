#pragma once

#include "explore/laboratory.h"
#include "explore/ledger.h"

namespace warpcheck::explore {

// Confirms, shrinks and groups suspects, several at a time so that they share builds and sessions.
struct FollowUp {
  Laboratory &lab;
  Ledger &ledger;
  const std::vector<Cause> &causes;
  Costs &costs;
  size_t candidates_at_once = 0;
  std::function<double()> elapsed;
  // Asked before each step of shrinking. The search takes its share of the time in there.
  std::function<bool()> may_go_on;
  std::function<void(const std::string &)> tell;

  // Moves each suspect to the ledger, or counts it with an entry that is there.
  void pursue(std::vector<Suspect> &suspects) const;

 private:
  const Alarm *same_alarm(const Suspect &suspect, const Examination &examination) const;
  Strings confirm(std::vector<Suspect> &suspects) const;
  std::vector<bool> shrink(std::vector<Suspect> &suspects) const;
  void group(std::vector<Entry *> entries) const;
};

}  // namespace warpcheck::explore
