// What `stress` needs of a problem, whether it is built in or given as a folder of programs.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/builtin/problem.hpp"
#include "judge/run.hpp"

namespace fewest::judge {

struct Test {
  /// The input as data. It is empty for a problem from a folder.
  Input cases;
  std::string input;
  std::string expected;
};

/// One thread's means to run a problem's own programs.
struct Worker {
  /// Throws Interrupted if the run is cancelled.
  Run run(const std::vector<std::string>& command, std::string_view input,
          const platform::ResourceLimits& limits);

  /// No other thread uses it.
  const std::string& folder;
  std::function<bool()> is_cancelled;
  /// The CPU time of those runs.
  double seconds = 0;
};

/// Tests that are made only when they are needed, on any thread. A number may have none.
struct TestSeries {
  std::size_t count = 0;
  std::function<std::optional<Test>(std::size_t, Worker&)> make;
};

/// Every function may be called from several threads, and may throw InputError and Interrupted.
class TestSuite {
 public:
  virtual ~TestSuite() = default;

  /// It is null for a problem from a folder.
  virtual const Problem* built_in() const = 0;
  virtual std::string name() const = 0;
  virtual Limits limits() const = 0;
  virtual bool has_one_right_output() const = 0;

  /// The tests of a run, of which each number has one.
  virtual std::size_t size() const = 0;
  virtual Test test(std::size_t index, Worker& worker) const = 0;
  /// What the report calls the tests of its kind, such as "tiny".
  virtual const Wording& kind(std::size_t index) const = 0;

  virtual Fault check(const Test& test, std::string_view answer, Worker& worker) const = 0;

  /// Whether it can be told if a changed input is legal.
  virtual bool can_shrink() const = 0;
  /// Smaller inputs that are made from this one, the boldest first. They are yet to be completed.
  virtual TestSeries edits_of(const Test& test) const = 0;
  /// Smaller inputs that have nothing to do with this one, unless it is small enough already. The
  /// numbers mean the same for every test. They are yet to be completed.
  virtual TestSeries restarts_from(const Test& test) const = 0;
  /// Sets the expected output. Returns false if the input is not legal.
  virtual bool complete(Test& test, Worker& worker) const = 0;
};

/// The test of a legal input.
Test test_of(const Problem& problem, Input cases);

/// The inputs are those of Plan.
std::unique_ptr<TestSuite> built_in_suite(const Problem& problem, std::uint64_t seed,
                                          std::optional<std::size_t> runs);

}  // namespace fewest::judge
