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
#include "judge/runtime.hpp"

namespace fewest::judge {

struct Test {
  /// Whether it is one case, and so small that any model of a mistake can solve it at once.
  bool is_small() const { return is_within(150, 200); }
  /// Whether it is one case that a person can work out at a glance.
  bool is_tiny() const { return is_within(16, 19); }
  bool is_within(int max_cells, std::uint64_t max_number) const;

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
  virtual Limits limits(Runtime runtime) const = 0;
  virtual bool has_one_right_output() const = 0;

  /// The tests of a run, of which each number has one.
  virtual std::size_t size() const = 0;
  virtual Test test(std::size_t index, Worker& worker) const = 0;
  /// What the report calls the tests of its kind, such as "tiny".
  virtual const Wording& kind(std::size_t index) const = 0;

  virtual Fault check(const Test& test, std::string_view answer, Worker& worker) const = 0;

  /// Whether it can be told if a changed input is legal.
  virtual bool can_shrink() const = 0;
  /// Shrinking edits a test's draft, which is its input or a plainer form of that.
  virtual std::string draft_of(const Test& test) const = 0;
  /// The test of a draft that was made from that of `original`, unless it is not legal.
  virtual std::optional<Test> test_from(const std::string& draft, const Test& original,
                                        Worker& worker) const = 0;
  /// The line, counted from 1, at which a draft stops being legal, where that can be told.
  virtual std::optional<std::size_t> rejected_line(const std::string& draft,
                                                   Worker& worker) const = 0;
  /// How many small drafts there are to try in place of this test: none if it is small enough.
  virtual std::size_t spare_drafts(const Test& test) const = 0;
  virtual std::string spare_draft(std::size_t index, Worker& worker) const = 0;
};

/// The test of a legal input.
Test test_of(const Problem& problem, Input cases);

/// The inputs are those of TestPlan.
std::unique_ptr<TestSuite> built_in_suite(const Problem& problem, std::uint64_t seed,
                                          std::optional<std::size_t> runs);

}  // namespace fewest::judge
