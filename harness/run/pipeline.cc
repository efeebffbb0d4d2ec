#include "run/pipeline.h"

#include <future>

#include "base/error.h"
#include "base/parallel.h"
#include "base/scratch.h"
#include "observe/debug_info.h"
#include "process/interrupt.h"
#include "run/gpu_turn.h"
#include "run/probe.h"
#include "run/work_queue.h"

namespace warpcheck {
namespace {

class Pipeline {
 public:
  Pipeline(const Plan &plan, const PipelineSetup &setup, Recorder &recorder)
      : setup_(setup),
        recorder_(recorder),
        queue_(plan.builds),
        gpus_(setup.gpus.empty() ? std::vector<Gpu>(1) : setup.gpus) {}

  void run() {
    probed_ = std::async(std::launch::async, [this] { probe_all(); }).share();
    // Two lanes to a GPU: one starts its debugger while the other has the turn.
    const size_t lanes = setup_.gpus.empty() ? setup_.cores : 2 * gpus_.size();
    const size_t threads = 1 + setup_.cores + lanes;
    for_each_index(threads, threads, [&](size_t index) {
      try {
        if (index == 0) {
          if (setup_.share) carrier();
          wait_for_probe();
        } else if (index <= setup_.cores) {
          keep_building();
        } else {
          keep_debugging(gpus_[index % gpus_.size()]);
        }
      } catch (...) {
        queue_.abandon();
        throw;
      }
    });
    recorder_.add_timing("build_seconds", build_seconds_);
  }

 private:
  SittingSetup sitting_on(const Gpu &gpu) {
    SittingSetup sitting = setup_.sitting;
    sitting.gpu = gpu.selector;
    if (!sitting.transcript.empty()) sitting.transcript += fmt::format("{:04}.txt", ++sessions_);
    return sitting;
  }

  void probe_all() {
    if (setup_.probed) return;
    for_each_index(gpus_.size(), gpus_.size(), [&](size_t index) {
      const GpuTurn turn(gpus_[index]);
      require_working_machine(setup_.suite, setup_.programs, sitting_on(gpus_[index]));
    });
  }

  void wait_for_probe() const { std::shared_future(probed_).get(); }

  const Program &carrier() {
    std::call_once(carrier_built_,
                   [&] { carrier_ = setup_.programs.get(setup_.suite.carrier, carrier_flags(), Form::executable); });
    return carrier_;
  }

  void keep_building() {
    for (Batch batch = queue_.next_build(); !batch.empty(); batch = queue_.next_build()) {
      throw_if_interrupted();
      const Job &first = batch.front().job;
      const bool shared = first.form == Form::library;
      const Program program = setup_.programs.get(*first.subject, *first.flags, first.form);
      if (!batch.front().rebuilt) build_seconds_ = Seconds(Clock::now() - started_).count();
      for (Work &work : batch) {
        work.job.program = program;
        if (shared && (!program.built() || !carrier().built())) {
          send_alone(std::move(work));
        } else if (!program.built() || work.job.trial == Trial::build) {
          conclude(std::move(work), nullptr);
        } else if (work.job.trial == Trial::debug_info) {
          const Observed observed = observe_debug_info(work.job, *setup_.sitting.toolchain, setup_.sitting.timeout);
          conclude(std::move(work), &observed);
        } else {
          queue_.make_ready(std::move(work));
        }
      }
      queue_.build_ended();
    }
  }

  void keep_debugging(const Gpu &gpu) {
    for (Batch batch = queue_.next_session(); !batch.empty(); batch = queue_.next_session()) {
      size_t settled = 0;
      const std::vector<Observed> answers = sit(batch, gpu, settled);
      for (size_t i = settled; i < batch.size() && !queue_.abandoned(); ++i) {
        if (i >= answers.size()) {
          queue_.make_ready(std::move(batch[i]));
        } else {
          settle(std::move(batch[i]), answers[i]);
        }
      }
      queue_.session_ended();
    }
  }

  void settle(Work work, const Observed &answer) {
    if (answer.needs_own_process) return send_alone(std::move(work));
    conclude(std::move(work), &answer);
  }

  std::unique_ptr<Sitting> prepare(const Batch &batch, const SittingSetup &setup) {
    const Job &first = batch.front().job;
    if (first.trial == Trial::core) return prepare_core(setup, first);
    if (first.form == Form::executable) return prepare_alone(setup, first);
    std::vector<const Job *> jobs;
    for (const Work &work : batch) jobs.push_back(&work.job);
    return prepare_shared(setup, jobs, carrier().file);
  }

  // The first `settled` answers are settled as they come, so that a run that is stopped keeps them.
  std::vector<Observed> sit(const Batch &batch, const Gpu &gpu, size_t &settled) {
    const std::unique_ptr<Sitting> sitting = prepare(batch, sitting_on(gpu));
    const auto doubtful = [&](size_t index, const Observed &answer) {
      return !setup_.gpus.empty() && casts_doubt_on_gpu(batch[index].job, answer, batch[index].tries == 0);
    };
    sitting->on_answer = [&](size_t index, const Observed &answer) {
      if (index == settled && !doubtful(index, answer)) settle(batch[settled++], answer);
    };
    wait_for_probe();
    const GpuTurn turn(gpu);
    if (queue_.abandoned()) return {};
    const Clock::time_point start = Clock::now();
    const size_t resumes_before = sitting->resumes();
    std::vector<Observed> answers = sitting->run();
    recorder_.add_timing("debugger_seconds", Seconds(Clock::now() - start).count());
    recorder_.add_timing("resumes", static_cast<double>(sitting->resumes() - resumes_before));
    recorder_.add_timing("sessions", 1);
    bool doubt = false;
    for (size_t i = settled; i < answers.size(); ++i) doubt = doubt || doubtful(i, answers[i]);
    if (doubt) require_gpu_still_answers(gpu);
    return answers;
  }

  void require_gpu_still_answers(const Gpu &gpu) {
    try {
      require_working_machine(setup_.suite, setup_.programs, sitting_on(gpu));
    } catch (const Error &error) {
      queue_.abandon();  // before the turn passes to the other lane
      require_scratch_room();
      fail("the GPU stopped answering part way through the run; {}", error.what());
    }
  }

  void send_alone(Work work) {
    work.job.form = Form::executable;
    queue_.rebuild(std::move(work));
  }

  // `observed` is null where the build alone decides.
  void conclude(Work work, const Observed *observed) {
    wait_for_probe();
    const Job &job = work.job;
    std::vector<Result> results;
    for (size_t i = 0; i < job.checks.size(); ++i) {
      const Check &check = *job.checks[i];
      const Verdict verdict = observed == nullptr ? judge_build(check, job.program)
                                                  : judge(*job.subject, check, observed->checks.at(&check));
      results.push_back(recorder_.result_of(job, check, verdict, observed == nullptr ? "" : observed->transcript,
                                            work.tries == 0 ? nullptr : &work.results[i]));
    }
    work.results = std::move(results);
    ++work.tries;
    if (setup_.second_tries && std::ranges::any_of(work.results, needs_second_try)) return send_alone(std::move(work));
    if (work.tries < setup_.repeat) return queue_.rebuild(std::move(work));
    recorder_.record(work.results);
    queue_.finish_one();
  }

  const PipelineSetup &setup_;
  Recorder &recorder_;
  WorkQueue queue_;
  const std::vector<Gpu> gpus_;  // one nameless GPU stands for none
  const Clock::time_point started_ = Clock::now();
  std::atomic<double> build_seconds_ = 0;
  std::atomic<int> sessions_ = 0;
  std::once_flag carrier_built_;
  Program carrier_;
  std::shared_future<void> probed_;  // last, so that its thread ends before the rest goes
};

}  // namespace

void carry_out(const Plan &plan, const PipelineSetup &setup, Recorder &recorder) {
  std::vector<Result> skipped;
  for (const Skip &skip : plan.skips) {
    skipped.push_back(
        recorder.result_of({skip.subject, skip.flags}, *skip.check, {Outcome::skipped, "", skip.reason}, ""));
  }
  recorder.record(skipped);
  Pipeline(plan, setup, recorder).run();
}

}  // namespace warpcheck
