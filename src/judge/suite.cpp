#include "judge/suite.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "judge/builtin/plan.hpp"
#include "judge/builtin/shrink/edits.hpp"
#include "messages/stress.hpp"

namespace fewest::judge {
namespace {

class BuiltInSuite final : public TestSuite {
 public:
  BuiltInSuite(const Problem& problem, std::uint64_t seed, std::optional<std::size_t> runs)
      : problem_(problem), seed_(seed), plan_(problem, seed, runs) {}

  const Problem* built_in() const override { return &problem_; }
  std::string name() const override { return std::string(problem_.id); }
  Limits limits() const override { return problem_.limits; }
  bool has_one_right_output() const override { return problem_.check == nullptr; }
  std::size_t size() const override { return plan_.size(); }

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

  TestSeries edits_of(const Test& test) const override {
    std::vector<Edit> edits = edits_for(test.cases);
    const std::size_t count = edits.size();
    return {count,
            [this, cases = test.cases, edits = std::move(edits)](std::size_t index, Worker&) {
              auto smaller = edited(problem_, cases, edits[index]);
              return smaller ? std::optional(written(std::move(*smaller))) : std::nullopt;
            }};
  }

  TestSeries restarts_from(const Test& test) const override {
    constexpr std::size_t tiny_cases = 600;
    if (test.cases.size() > 1 || is_readable(test.cases.front())) return {};
    return {plan_.fixed_cases().size() + tiny_cases,
            [this, weight = weight_of(test.cases)](std::size_t index, Worker&) {
              const std::vector<Case>& fixed = plan_.fixed_cases();
              Input fresh{index < fixed.size() ? fixed[index]
                                               : random_case(problem_, ~seed_, Stage::tiny, index)};
              const bool is_smaller = weight_of(fresh) < weight;
              return is_smaller ? std::optional(written(std::move(fresh))) : std::nullopt;
            }};
  }

  bool complete(Test& test, Worker& /*worker*/) const override {
    test.expected = expected_output(problem_, test.input);
    return true;
  }

 private:
  /// Whether a person can work the case out at a glance.
  static bool is_readable(const Case& test) {
    if (test.maze.size() > 0) return test.maze.size() <= 16;
    return *std::max_element(test.numbers.begin(), test.numbers.end()) < 20;
  }

  Test written(Input cases) const {
    std::string input = problem_.write(cases);
    return {std::move(cases), std::move(input)};
  }

  const Problem& problem_;
  std::uint64_t seed_;
  Plan plan_;
};

}  // namespace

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
