#include "judge/tester.hpp"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <exception>
#include <filesystem>
#include <utility>

#include "messages/stress.hpp"

namespace fewest::judge {
namespace {

/// Orphans are ended between batches, when no program is running.
constexpr std::size_t runs_in_a_batch = 64;

/// The verdict, as far as the ending tells it.
Verdict verdict_on(const Run& run) {
  switch (run.ending) {
    case Ending::over_time:
    case Ending::stalled: return Verdict::time_limit;
    case Ending::over_memory: return Verdict::memory_limit;
    case Ending::over_output: return Verdict::wrong_answer;
    default: break;
  }
  if (run.succeeded()) return Verdict::passed;
  const bool says_memory_ran_out =
      contains_any(run.errors, {"bad_alloc", "MemoryError", "out of memory", "OutOfMemory",
                                "Array buffer allocation failed", "memory allocation of"});
  return says_memory_ran_out ? Verdict::memory_limit : Verdict::crash;
}

std::vector<std::string> folders_for(const Team& team, const platform::ScratchFolder& scratch) {
  std::vector<std::string> folders;
  while (folders.size() < team.size()) {
    folders.push_back(scratch.add("worker" + std::to_string(folders.size())));
  }
  return folders;
}

/// It lies so deep in the worker's folder that no path of an input file leads out of that.
std::filesystem::path working_folder_in(const std::string& worker_folder) {
  std::filesystem::path folder = worker_folder;
  for (int depth = 0; depth <= max_input_file_ascent; ++depth) folder /= "run";
  return folder;
}

}  // namespace

Tester::Tester(const TestSuite& suite, Program program, Setup setup,
               const platform::ScratchFolder& scratch, const platform::OrphanReaper& orphans)
    : suite_(suite),
      orphans_(orphans),
      setup_(std::move(setup)),
      team_(setup_.threads),
      folders_(folders_for(team_, scratch)),
      worker_{folders_.front(), setup_.is_interrupted} {
  use(std::move(program));
}

void Tester::use(Program program) {
  assert(!program.compile_error);
  program_ = std::move(program);
  for (const std::string& folder : folders_) {
    std::filesystem::remove_all(std::filesystem::path(folder) / "run");
    const std::filesystem::path working = working_folder_in(folder);
    std::filesystem::create_directories(working);
    for (const auto& [name, contents] : program_.own_files) {
      write_scratch_file((working / name).string(), contents);
    }
  }
}

std::optional<Tester::Found> Tester::first(
    std::size_t begin, std::size_t end, const MakeTest& make,
    const std::function<bool(std::size_t, const Trial&)>& wanted, Patience patience) {
  // The earliest test that is wanted or throws decides, so the threads' timing does not.
  std::atomic<std::size_t> decided_at = end;
  std::optional<Found> found;
  std::exception_ptr thrown;
  const auto decide = [&](std::size_t index, std::optional<Found> result,
                          std::exception_ptr error) {
    const std::lock_guard lock(mutex_);
    if (decided_at < index) return;
    decided_at = index;
    found = std::move(result);
    thrown = std::move(error);
  };
  const auto attempt = [&](std::size_t index, Worker& worker) {
    std::optional<Test> test = make(index, worker);
    if (!test || worker.is_cancelled()) return;
    Trial trial = run_trial(std::move(*test), worker, patience);
    if (!worker.is_cancelled() && wanted(index, trial))
      decide(index, Found{index, std::move(trial)}, nullptr);
  };
  for (std::size_t batch = begin; batch < decided_at; batch += runs_in_a_batch) {
    const std::size_t size = std::min(runs_in_a_batch, end - batch);
    team_.for_each(size, [&](std::size_t task, unsigned member) {
      const std::size_t index = batch + task;
      Worker worker{folders_[member],
                    [&] { return decided_at < index || setup_.is_interrupted(); }};
      try {
        if (!worker.is_cancelled()) attempt(index, worker);
      } catch (const Interrupted&) {  // NOLINT(bugprone-empty-catch)
        // An earlier test has decided, or Ctrl-C is thrown after the batch.
      } catch (...) {
        decide(index, std::nullopt, std::current_exception());
      }
      const std::lock_guard lock(mutex_);
      totals_.seconds += worker.seconds;
    });
    orphans_.end_all();
    if (setup_.is_interrupted() && !found) throw Interrupted{};
  }
  if (thrown) std::rethrow_exception(thrown);
  return found;
}

std::vector<Trial> Tester::try_each(const std::vector<Test>& tests,
                                    const std::function<bool(const Trial&)>& is_last,
                                    Patience patience) {
  std::vector<Trial> trials(tests.size());
  const auto keep = [&](std::size_t index, const Trial& trial) {
    trials[index] = trial;
    return is_last(trial);
  };
  const auto given = [&](std::size_t index, Worker&) { return tests[index]; };
  if (const auto last = first(0, tests.size(), given, keep, patience))
    trials.resize(last->index + 1);
  if (setup_.is_interrupted()) throw Interrupted{};
  return trials;
}

RunTotals Tester::totals() const {
  const std::lock_guard lock(mutex_);
  return totals_;
}

double Tester::seconds_for(const Test& test, Patience patience) const {
  const double limit = test.is_small() ? setup_.small_seconds : setup_.limits.seconds;
  if (patience == Patience::full) return limit;
  const std::lock_guard lock(mutex_);
  const double brief = slowest_ended_ ? 0.05 + 3 * *slowest_ended_ : 0.5;
  return std::min(limit, patience == Patience::brief ? brief : std::max(brief, 2.0));
}

Trial Tester::run_trial(Test test, Worker& worker, Patience patience) {
  Trial trial{.test = std::move(test)};
  const std::filesystem::path working = working_folder_in(worker.folder);
  for (const std::string& name : program_.input_files) {
    std::filesystem::create_directories((working / name).lexically_normal().parent_path());
    write_scratch_file((working / name).string(), trial.test.input);
  }
  platform::ResourceLimits limits = resource_limits_for(program_.runtime, setup_.limits);
  limits.seconds = trial.seconds_allowed = seconds_for(trial.test, patience);
  trial.run = Worker{working.string(), worker.is_cancelled}.run(
      command_within(program_.command, program_.runtime, setup_.limits), trial.test.input, limits,
      program_.runtime == Runtime::native);
  trial.run.read_input = trial.run.read_input || !program_.input_files.empty();
  judge(trial, worker);
  worker.seconds += trial.run.seconds;
  const std::lock_guard lock(mutex_);
  ++totals_.runs;
  if (!trial.is_over_limit())
    slowest_ended_ = std::max(slowest_ended_.value_or(0), trial.run.seconds);
  totals_.max_seconds = std::max(totals_.max_seconds, trial.run.seconds);
  totals_.max_bytes = std::max(totals_.max_bytes, trial.run.bytes);
  return trial;
}

void Tester::judge(Trial& trial, Worker& worker) const {
  trial.verdict = verdict_on(trial.run);
  const bool may_have_answer = trial.verdict == Verdict::passed ||
                               (trial.verdict == Verdict::crash && filter_.excuses_crash);
  const auto picked =
      filter_.pick && may_have_answer ? filter_.pick(trial.test, trial.run.output) : std::nullopt;
  trial.answer = picked.value_or(trial.run.output);
  if (trial.run.ending == Ending::over_output) {
    trial.fault = msg::output_flood(setup_.limits.output_bytes / megabyte);
  } else if (picked || trial.verdict == Verdict::passed) {
    const Fault fault = suite_.check(trial.test, trial.answer, worker);
    trial.verdict = fault ? Verdict::wrong_answer : Verdict::passed;
    trial.fault = fault.value_or(Message());
  }
}

}  // namespace fewest::judge
