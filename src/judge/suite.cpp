#include "judge/suite.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "judge/builtin/draft.hpp"
#include "judge/builtin/plan.hpp"
#include "messages/stress.hpp"

namespace fewest::judge {
namespace {

class BuiltInSuite final : public TestSuite {
 public:
  BuiltInSuite(const Problem& problem, std::uint64_t seed, std::optional<std::size_t> runs)
      : problem_(problem), seed_(seed), plan_(problem, seed, runs) {}

  const Problem* built_in() const override { return &problem_; }
  std::string name() const override { return std::string(problem_.id); }
  bool has_one_right_output() const override { return problem_.check == nullptr; }
  std::size_t size() const override { return plan_.size(); }

  Limits limits(Runtime runtime) const override {
    Limits limits = with_allowance(runtime, problem_.limits);
    // Some judges' limits date from before they took these languages at all.
    if (runtime != Runtime::native) limits.bytes = std::max(limits.bytes, 256 * megabyte);
    return limits;
  }

  Test test(std::size_t index, Worker& /*worker*/) const override {
    return test_of(problem_, plan_.input(index));
  }

  const Wording& kind(std::size_t index) const override {
    constexpr std::array stages{&msg::sample_inputs, &msg::corner_inputs, &msg::tiny_inputs,
                                &msg::small_inputs,  &msg::medium_inputs, &msg::large_inputs};
    return *stages[static_cast<std::size_t>(plan_.stage(index))];
  }

  Fault check(const Test& test, std::string_view answer, Worker& /*worker*/) const override {
    return find_fault(problem_, test.cases, test.expected, answer);
  }

  bool can_shrink() const override { return true; }

  std::string draft_of(const Test& test) const override { return write_draft(test.cases); }

  std::optional<Test> test_from(const std::string& draft, const Test& original,
                                Worker& /*worker*/) const override {
    std::optional<Input> cases = read_draft(problem_, draft, original.cases);
    return cases ? std::optional(test_of(problem_, std::move(*cases))) : std::nullopt;
  }

  std::optional<std::size_t> rejected_line(const std::string& /*draft*/,
                                           Worker& /*worker*/) const override {
    return std::nullopt;
  }

  std::size_t spare_drafts(const Test& test) const override {
    constexpr std::size_t tiny_cases = 600;
    return test.cases.size() > 1 || test.is_tiny() ? 0 : plan_.fixed_cases().size() + tiny_cases;
  }

  std::string spare_draft(std::size_t index, Worker& /*worker*/) const override {
    const std::vector<Case>& fixed = plan_.fixed_cases();
    return write_draft(
        {index < fixed.size() ? fixed[index] : random_case(problem_, ~seed_, Stage::tiny, index)});
  }

 private:
  const Problem& problem_;
  std::uint64_t seed_;
  TestPlan plan_;
};

}  // namespace

bool Test::is_within(int max_cells, std::uint64_t max_number) const {
  if (cases.size() != 1) return false;
  const auto& [numbers, maze, held] = cases.front();
  return maze.size() > 0 ? maze.size() <= max_cells
                         : *std::max_element(numbers.begin(), numbers.end()) <= max_number;
}

Run Worker::run(const std::vector<std::string>& command, std::string_view input,
                const platform::ResourceLimits& limits) {
  Run result = run_job({command, folder, input, limits, is_cancelled});
  if (result.ending == Ending::cancelled) throw Interrupted{};
  seconds += result.seconds;
  return result;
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
