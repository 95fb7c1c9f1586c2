// What `stress` needs of a problem, whether it is built in or given as a folder of programs.
#pragma once

#include <algorithm>
#include <memory>

#include "judge/builtin/problem.hpp"
#include "judge/program/languages.hpp"

namespace fewest::judge {

struct Test {
  /// Whether it is one case, and so small that any model of a mistake can solve it at once.
  bool is_small() const { return is_within(150, 200); }
  /// Whether it is one case that a person can work out at a glance.
  bool is_tiny() const { return is_within(16, 19); }
  bool is_within(int max_cells, std::uint64_t max_number) const {
    if (cases.size() != 1) return false;
    const auto& [numbers, maze, held] = cases.front();
    return maze.size() > 0 ? maze.size() <= max_cells
                           : *std::max_element(numbers.begin(), numbers.end()) <= max_number;
  }

  /// The input as data. It is empty for a problem from a folder.
  Input cases;
  std::string input;
  std::string expected;
};

/// What holds of a problem's tests, and what the report says of them.
struct ProblemSummary {
  /// It is null for a problem from a folder.
  const Problem* built_in = nullptr;
  std::string name;
  bool has_one_right_output = true;
  /// Whether it can be told if a changed input is legal.
  bool can_shrink = true;
};

/// Every function may be called from several threads, and may throw InputError and Interrupted.
class TestSuite {
 public:
  virtual ~TestSuite() = default;

  virtual Limits limits(Runtime runtime) const = 0;

  /// The tests of a run, of which each number has one.
  virtual std::size_t size() const = 0;
  virtual Test test(std::size_t index, Worker& worker) const = 0;
  /// What the report calls the tests of its kind, such as "tiny".
  virtual const Wording& kind(std::size_t index) const = 0;

  virtual Fault check(const Test& test, std::string_view answer, Worker& worker) const = 0;

  /// Shrinking edits a test's draft, which is its input or a plainer form of that.
  virtual std::string draft_of(const Test& test) const = 0;
  /// The test of a draft that was made from that of `original`, unless it is not legal.
  virtual std::optional<Test> test_from(const std::string& draft, const Test& original,
                                        Worker& worker) const = 0;
  /// The line, counted from 1, at which a draft stops being legal, where that can be told.
  virtual std::optional<std::size_t> rejected_line(const std::string& /*draft*/,
                                                   Worker& /*worker*/) const {
    return std::nullopt;
  }
  /// How many small drafts there are to try in place of this test: none if it is small enough.
  virtual std::size_t spare_drafts(const Test& test) const = 0;
  virtual std::string spare_draft(std::size_t index, Worker& worker) const = 0;

  ProblemSummary about;
};

/// The test of a legal input.
Test test_of(const Problem& problem, Input cases);

/// The inputs are those of InputSeries.
std::unique_ptr<TestSuite> built_in_suite(const Problem& problem, std::uint64_t seed,
                                          std::optional<std::size_t> runs);

/// The draft of built-in cases has no counts to keep in step. A case is a paragraph: the rows of
/// its maze, "| KEYS" for the keys held, and "~ NUMBERS". The start and the exit are spelled : and
/// ; so that no row looks like a number.
std::string write_draft(const Input& input);

/// The cases of a draft that was made by editing that of `original`, if they are all legal.
std::optional<Input> read_draft(const Problem& problem, std::string_view draft,
                                const Input& original);

}  // namespace fewest::judge
