// The tests of a built-in problem, and the drafts through which they are shrunk.
#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.hpp"
#include "input/text/lines.hpp"
#include "judge/builtin/inputs.hpp"
#include "judge/suite.hpp"
#include "judge/words.hpp"
#include "messages/stress.hpp"

namespace fewest::judge {
namespace {

constexpr std::string_view standard_cells = ".#01";
constexpr std::string_view drafted_cells = ".#:;";

/// Returns false if the line is malformed.
bool add_drafted_line(Case& test, std::string_view line, const Problem& problem) {
  if (line.starts_with("~ ")) {
    for (const std::string_view word : words_of(line.substr(2))) {
      if (!number_in(word)) return false;
      test.numbers.push_back(*number_in(word));
    }
    return true;
  }
  if (line.starts_with("| ")) {
    test.held = line.substr(2);
    return std::all_of(test.held.begin(), test.held.end(), is_key);
  }
  CharGrid& grid = test.maze;
  if (grid.rows++ == 0) grid.columns = static_cast<int>(line.size());
  for (const char cell : line) {
    const std::size_t index = drafted_cells.find(cell);
    const bool is_drafted = index != std::string_view::npos;
    grid.cells += is_drafted ? standard_cells[index] : cell;
    if (!(is_drafted || is_letter(cell)) || (is_item(grid.cells.back()) && !problem.maze))
      return false;
  }
  return std::ssize(line) == grid.columns;
}

/// Keeps what held of the case before its maze changed: letters without gaps where the judge wants
/// that, and a deadline as far from the answer as it was.
void adjust(Case& test, const Case& before, const MazeStyle& style) {
  if (style.objective == MazeStyle::Objective::all_keys) test.maze.close_letter_gaps();
  if (!style.has_deadline || test.maze == before.maze || !style.allows({before.numbers, test.maze}))
    return;
  const auto was = length_of(before.maze, style.goal());
  const auto is = length_of(test.maze, style.goal());
  std::uint64_t& deadline = test.numbers.front();
  if (was && is) deadline = std::max(before.numbers.front() + *is, *was + 1) - *was;
}

class BuiltInSuite final : public TestSuite {
 public:
  BuiltInSuite(const Problem& problem, std::uint64_t seed, std::optional<std::size_t> runs)
      : problem_(problem), seed_(seed), inputs_(problem, seed, runs) {
    about = {&problem, std::string(problem.id), problem.check == nullptr};
  }

  std::size_t size() const override { return inputs_.size(); }

  Limits limits(Runtime runtime) const override {
    Limits limits = with_allowance(runtime, problem_.limits);
    // Some judges' limits date from before they took these languages at all.
    if (runtime != Runtime::native) limits.bytes = std::max(limits.bytes, 256 * megabyte);
    return limits;
  }

  Test test(std::size_t index, Worker& /*worker*/) const override {
    return test_of(problem_, inputs_.input(index));
  }

  const Wording& kind(std::size_t index) const override {
    constexpr std::array stages{&msg::sample_inputs, &msg::corner_inputs, &msg::tiny_inputs,
                                &msg::small_inputs,  &msg::medium_inputs, &msg::large_inputs};
    return *stages[static_cast<std::size_t>(inputs_.stage(index))];
  }

  Fault check(const Test& test, std::string_view answer, Worker& /*worker*/) const override {
    return find_fault(problem_, test.cases, test.expected, answer);
  }

  std::string draft_of(const Test& test) const override { return write_draft(test.cases); }

  std::optional<Test> test_from(const std::string& draft, const Test& original,
                                Worker& /*worker*/) const override {
    std::optional<Input> cases = read_draft(problem_, draft, original.cases);
    return cases ? std::optional(test_of(problem_, std::move(*cases))) : std::nullopt;
  }

  std::size_t spare_drafts(const Test& test) const override {
    constexpr std::size_t tiny_cases = 600;
    return test.cases.size() > 1 || test.is_tiny() ? 0 : inputs_.fixed_cases().size() + tiny_cases;
  }

  std::string spare_draft(std::size_t index, Worker& /*worker*/) const override {
    const std::vector<Case>& fixed = inputs_.fixed_cases();
    return write_draft(
        {index < fixed.size() ? fixed[index] : random_case(problem_, ~seed_, Stage::tiny, index)});
  }

 private:
  const Problem& problem_;
  std::uint64_t seed_;
  InputSeries inputs_;
};

}  // namespace

std::string write_draft(const Input& input) {
  std::string draft;
  for (const Case& test : input) {
    if (!draft.empty()) draft += '\n';
    if (test.maze.size() > 0) draft += test.maze.text(standard_cells, drafted_cells) + '\n';
    if (!test.held.empty()) draft += "| " + test.held + '\n';
    if (test.numbers.empty()) continue;
    draft += '~';
    for (const std::uint64_t number : test.numbers) draft += format(" {}", number);
    draft += '\n';
  }
  return draft;
}

std::optional<Input> read_draft(const Problem& problem, std::string_view draft,
                                const Input& original) {
  Input input(1);
  while (!draft.empty()) {
    const std::string_view line = input::take_line(draft);
    if (line.empty()) {
      input.emplace_back();
    } else if (!add_drafted_line(input.back(), line, problem)) {
      return std::nullopt;
    }
  }
  if (input.size() > original.size()) return std::nullopt;
  for (std::size_t index = 0; index < input.size(); ++index) {
    Case& test = input[index];
    const Case& before = original[index];
    if (test.numbers.size() != before.numbers.size() ||
        (test.maze.size() > 0) != (before.maze.size() > 0)) {
      return std::nullopt;
    }
    if (problem.maze && input.size() == original.size()) adjust(test, before, *problem.maze);
    if (!problem.is_legal(test)) return std::nullopt;
  }
  return input;
}

Test test_of(const Problem& problem, Input cases) {
  Test test{.cases = std::move(cases)};
  test.input = problem.write(test.cases);
  test.expected = expected_output(problem, test.input);
  return test;
}

std::unique_ptr<TestSuite> built_in_suite(const Problem& problem, std::uint64_t seed,
                                          std::optional<std::size_t> runs) {
  return std::make_unique<BuiltInSuite>(problem, seed, runs);
}

}  // namespace fewest::judge
