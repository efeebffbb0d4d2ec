#include "explore/explore.h"

#include <future>

#include "base/error.h"
#include "base/parallel.h"
#include "explore/follow_up.h"
#include "explore/generate.h"
#include "report/wording.h"
#include "run/run.h"
#include "triage/bug.h"

namespace warpcheck::explore {
namespace {

constexpr double search_share = 0.6;

std::vector<Cause> causes_for(const ExploreOptions &options, const Laboratory &lab) {
  std::vector<fs::path> files(options.cause_files.begin(), options.cause_files.end());
  if (!options.run.no_known_faults) files.insert(files.begin(), data_root() / "expected/known-causes.xml");
  return read_causes(files, lab.suite().known_faults, lab.toolchain(), lab.machine());
}

class Exploration {
 public:
  Exploration(const ExploreOptions &options, const Say &say)
      : options_(options),
        say_(say),
        ledger_(options.out.empty() ? fmt::format("warpcheck-explore-{}", options.seed) : options.out,
                options_to_repeat(options.run, 0)),
        lab_(options.run),
        causes_(causes_for(options, lab_)),
        heading_(fmt::format("Seed {} with {}{}.", options.seed, toolchain_text(lab_.toolchain()),
                             options.run.no_gpu ? "; no GPU, so the debug info alone" : "")) {}

  bool run() {
    save();
    say_(heading_);
    try {
      search();
    } catch (...) {
      set_backlog_aside();
      say_(save());
      throw;
    }
    save();
    if (options_.bug_folders) write_bug_folders();
    say_(save());
    return !ledger_.entries().empty();
  }

 private:
  double elapsed() const { return Seconds(Clock::now() - started_).count(); }
  bool in_time() const { return elapsed() < 60 * options_.minutes; }
  bool wants_programs() const { return options_.programs == 0 || totals_.programs < options_.programs; }
  // Shrinking would take all the time that there is.
  bool search_is_behind() const { return totals_.search_seconds < search_share * elapsed(); }

  // Returns the summary without its heading.
  std::string save() {
    totals_.seconds = elapsed();
    const std::string summary = ledger_.save(heading_, totals_);
    return summary.substr(heading_.size() + 1, summary.size() - heading_.size() - 2);
  }

  void search() {
    const FollowUp follow_up{lab_,
                             ledger_,
                             causes_,
                             totals_.follow_up,
                             2 * batch_,
                             [this] { return elapsed(); },
                             [this] {
                               while (in_time() && wants_programs() && search_is_behind()) sweep();
                               return in_time();
                             },
                             [this](const std::string &news) {
                               save();
                               say_(fmt::format("[{:.0f} s] {}", elapsed(), news));
                             }};
    const size_t at_once = (batch_ + 2) / 3;
    do {
      if (wants_programs() && (backlog_.empty() || search_is_behind())) sweep();
      if (backlog_.empty() || !in_time()) continue;
      in_hand_ = backlog_.take(at_once);
      follow_up.pursue(in_hand_);
      for (Entry &entry : ledger_.entries()) {
        if (!entry.doubt.empty()) continue;
        for (const Symptom &symptom : entry.symptoms) entry.suspect.sightings += backlog_.drop(symptom);
      }
    } while (in_time() && (wants_programs() || !backlog_.empty()));
    // There is no time left to shrink these, but confirming is quick.
    in_hand_ = backlog_.take_rest();
    if (!in_hand_.empty()) follow_up.pursue(in_hand_);
  }

  // It is built while the round before it is debugged.
  void order_round(size_t first) {
    const std::vector<FlagSet> &flag_sets = lab_.suite().flag_sets;
    const size_t end = options_.programs == 0 ? first + batch_ : std::min(first + batch_, options_.programs);
    for (size_t number = first; number < end; ++number) {
      const FlagSet &flags = flag_sets[number % flag_sets.size()];
      ordered_.push_back({fmt::format("seed{}_{}", options_.seed, number + 1), generate(options_.seed, number + 1),
                          &flags, flags.device == Promise::lines});
    }
    if (ordered_.empty()) return;
    next_round_ =
        std::async(std::launch::async, [this, specimens = ordered_] { return lab_.prepare(specimens, false); });
  }

  void sweep() {
    const double start = elapsed();
    if (totals_.programs == 0) order_round(0);
    const std::shared_ptr<Round> round = next_round_.get();
    const std::vector<Specimen> specimens = std::exchange(ordered_, {});
    const size_t end = totals_.programs + specimens.size();
    if (in_time()) order_round(end);
    const std::vector<Examination> examinations = lab_.examine(*round, totals_.search);
    for (size_t i = 0; i < specimens.size(); ++i) {
      totals_.checks += examinations[i].checks;
      totals_.values += examinations[i].values;
      for (const Alarm &alarm : examinations[i].alarms) sort_out(specimens[i], alarm);
    }
    totals_.programs = end;
    totals_.search_seconds += elapsed() - start;
    save();
    say_(fmt::format("[{:.0f} s] {}, {}; {}", elapsed(), count_of(end, "program"), count_of(totals_.checks, "check"),
                     totals_.search.text()));
  }

  void sort_out(const Specimen &specimen, const Alarm &alarm) {
    if (const Cause *cause = cause_of(alarm, causes_)) {
      ++totals_.known[cause->name];
    } else if (Entry *entry = ledger_.entry_for(alarm.symptom)) {
      ++entry->suspect.sightings;
    } else {
      backlog_.add(specimen, alarm);
    }
  }

  void set_backlog_aside() {
    std::ranges::move(backlog_.take_rest(), std::back_inserter(in_hand_));
    for (Suspect &suspect : std::exchange(in_hand_, {}))
      ledger_.add(std::move(suspect), "the run ended before its turn", elapsed());
  }

  // Each takes its turn at the GPU, so they can build side by side.
  void write_bug_folders() {
    std::vector<Entry *> findings;
    for (Entry &entry : ledger_.entries()) {
      if (entry.doubt.empty()) findings.push_back(&entry);
    }
    if (!findings.empty())
      say_(fmt::format("[{:.0f} s] writing {}", elapsed(), count_of(findings.size(), "bug folder")));
    for_each_index(findings.size(), cores_to_use(options_.run), [&](size_t index) {
      Entry &entry = *findings[index];
      BugOptions bug;
      bug.run = options_.run;
      bug.run.cases = {entry.source};
      bug.run.flags = {entry.suspect.specimen.flags->name};
      bug.check = entry.suspect.alarm.result.check;
      bug.out = entry.folder / "bug";
      try {
        write_bug(bug, [](const std::string &) {});
        entry.bug = "bug folder: " + bug.out;
      } catch (const Error &error) {
        entry.bug = "no bug folder: " + printable(error.what(), 600);
      }
    });
  }

  const ExploreOptions &options_;
  const Say &say_;
  const Clock::time_point started_ = Clock::now();
  // A build to each core, up to what a session or two hold.
  const size_t batch_ = std::clamp<size_t>(cores_to_use(options_.run), 3, 32);
  Ledger ledger_;
  Laboratory lab_;
  const std::vector<Cause> causes_;
  const std::string heading_;
  Backlog backlog_;
  std::vector<Suspect> in_hand_;  // out of the backlog, and not yet in the ledger
  Totals totals_;
  std::vector<Specimen> ordered_;
  std::future<std::shared_ptr<Round>> next_round_;  // last, so that its thread ends before the rest goes
};

}  // namespace

bool explore(const ExploreOptions &options, const Say &say) { return Exploration(options, say).run(); }

}  // namespace warpcheck::explore
