// Runs a program on many inputs at once, and judges each run.
#pragma once

#include <mutex>

#include "fewest/team.hpp"
#include "judge/program/program.hpp"
#include "judge/suite.hpp"
#include "platform/files.hpp"

namespace fewest::judge {

enum class Verdict : std::uint8_t {
  passed,
  wrong_answer,
  time_limit,
  memory_limit,
  crash,
  compile_error,
};

/// How long a run may take. None gets more than the time limit.
enum class Patience : std::uint8_t {
  /// A few times as long as the slowest run that has ended.
  brief,
  /// That, or two seconds. Runs that share a machine slow each other down, so one that needs more
  /// has to be tried again alone anyway.
  in_company,
  full,
};

/// One run on one input.
struct Trial {
  bool has_failed() const { return verdict != Verdict::passed; }
  bool is_over_limit() const {
    return verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
  }

  Test test;
  double seconds_allowed = 0;
  Run run;
  /// The part of the output that was judged.
  std::string answer;
  Verdict verdict = Verdict::passed;
  /// What is wrong with a wrong answer.
  Message fault;
};

/// Says which part of an output is the answer. By default all of it is.
struct AnswerFilter {
  /// Gives nothing if the output holds no answer.
  std::function<std::optional<std::string>(const Test&, std::string_view output)> pick;
  /// Whether a crash after the answer is no failure.
  bool excuses_crash = false;
};

struct RunTotals {
  std::uint64_t runs = 0;
  /// The CPU time of the program and of the problem's own programs.
  double seconds = 0;
  double max_seconds = 0;
  std::uint64_t max_bytes = 0;
};

struct Setup {
  Limits limits;
  /// The time limit for a small input.
  double small_seconds = 0;
  unsigned threads = 1;
  /// It is called from any thread.
  std::function<bool()> is_interrupted;
};

/// How many folders a path in Program::input_files may go up.
inline constexpr int max_input_file_ascent = 3;

/// Whatever runs the program throws Interrupted, and leaves no process behind.
class Tester {
 public:
  /// The suite and the reaper must outlive the tester.
  Tester(const TestSuite& suite, Program program, Setup setup,
         const platform::ScratchFolder& scratch, const platform::OrphanReaper& orphans);

  /// Runs this program from here on, in empty folders.
  void use(Program program);
  void use(AnswerFilter filter) { filter_ = std::move(filter); }

  struct Found {
    std::size_t index;
    Trial trial;
  };

  /// Makes a test only when it is needed. A number may have none.
  using MakeTest = std::function<std::optional<Test>(std::size_t, Worker&)>;

  /// The first of the tests from `begin` up to `end` whose trial is `wanted`, however many threads
  /// there are. `make` and `wanted` are called concurrently.
  std::optional<Found> first(std::size_t begin, std::size_t end, const MakeTest& make,
                             const std::function<bool(std::size_t, const Trial&)>& wanted,
                             Patience patience);

  /// A trial for each test, in order, up to the first for which `is_last` holds.
  std::vector<Trial> try_each(
      const std::vector<Test>& tests,
      const std::function<bool(const Trial&)>& is_last = &Trial::is_over_limit,
      Patience patience = Patience::full);
  Trial try_one(const Test& test) { return std::move(try_each({test}).front()); }

  /// This is for the calling thread, between runs.
  Worker& worker() { return worker_; }

  const TestSuite& suite() const { return suite_; }
  const Program& program() const { return program_; }
  const AnswerFilter& filter() const { return filter_; }
  RunTotals totals() const;
  double seconds_for(const Test& test, Patience patience) const;

 private:
  Trial run_trial(Test test, Worker& worker, Patience patience);
  void judge(Trial& trial, Worker& worker) const;

  const TestSuite& suite_;
  const platform::OrphanReaper& orphans_;
  Setup setup_;
  Program program_;
  AnswerFilter filter_;
  Team team_;
  /// There is one for each member of the team.
  std::vector<std::string> folders_;
  Worker worker_;
  mutable std::mutex mutex_;
  RunTotals totals_;
  std::optional<double> slowest_ended_;
};

}  // namespace fewest::judge
