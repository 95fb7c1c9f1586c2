#include "judge/builtin/inputs.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "judge/builtin/generate/generate.hpp"

namespace fewest::judge {
namespace {

struct StageQuota {
  Stage stage;
  /// The usual number of random inputs, where an input is one case and where it is several.
  std::size_t single;
  std::size_t several;
  /// Few large cases go together: judges' own inputs are not all worst cases, and programs that
  /// they accept would run out of time on such an input.
  std::size_t cases;
};

constexpr std::array quotas{
    StageQuota{Stage::tiny, 130, 40, 12}, StageQuota{Stage::small, 80, 30, 8},
    StageQuota{Stage::medium, 30, 10, 3}, StageQuota{Stage::large, 20, 20, 1}};
constexpr std::size_t corners_together = 8;
constexpr std::size_t number_corners = 100;

std::size_t usual_inputs(const Problem& problem, const StageQuota& quota) {
  const std::size_t usual = problem.max_cases > 1 ? quota.several : quota.single;
  if (quota.stage == Stage::large) return std::min(usual, problem.large_inputs);
  return quota.stage == Stage::medium ? std::min(usual, 6 * problem.large_inputs) : usual;
}

std::size_t usual_inputs(const Problem& problem) {
  std::size_t total = 0;
  for (const StageQuota& quota : quotas) total += usual_inputs(problem, quota);
  return total;
}

Case sample_from(const Problem& problem, std::string_view written, Random& random) {
  const std::vector<std::string_view> words = words_of(written);
  Case test;
  if (problem.maze) {
    test.maze = CharGrid(words.front());
    if (words.size() > 1) test.held = words.back();
    if (problem.maze->has_deadline) set_random_deadline(test, random);
  } else if (problem.crossing) {
    test = problem.crossing->case_of(CharGrid(words.front()), number_in(words.back()).value_or(0));
  } else {
    for (const std::string_view word : words) test.numbers.push_back(number_in(word).value());
  }
  return test;
}

std::vector<Case> corner_cases(const Problem& problem, std::size_t together, Random& random) {
  if (problem.maze) return corner_mazes(*problem.maze, random);
  if (problem.crossing) return corner_crossings(*problem.crossing);
  return smallest_number_cases(problem, number_corners * together);
}

}  // namespace

std::string_view name_of(Stage stage) {
  constexpr std::array names{"sample", "corner", "tiny", "small", "medium", "large"};
  return names[static_cast<std::size_t>(stage)];
}

Case random_case(const Problem& problem, std::uint64_t seed, Stage stage, std::uint64_t number) {
  Random random(seed, number * 8 + static_cast<std::uint64_t>(stage));
  // Some kinds of case are never legal for a judge; after a few tries the next kind has its turn.
  for (std::uint64_t attempt = 0;; ++attempt) {
    Case test = problem.generate({problem, stage, number + attempt / 4, random});
    if (problem.is_legal(test)) return test;
  }
}

InputSeries::InputSeries(const Problem& problem, std::uint64_t seed,
                         std::optional<std::size_t> count)
    : problem_(problem), seed_(seed) {
  assert(count != 0U);
  add_fixed_cases();
  const std::size_t usual = entries_.size() + usual_inputs(problem);
  add_random_cases(std::max(usual, count.value_or(0)) - entries_.size());
  if (count && *count < usual) sample_down_to(*count);
}

void InputSeries::add_fixed_cases() {
  Random random(seed_);
  for (std::string_view rest = problem_.samples; !rest.empty();) {
    const std::string_view sample = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(sample.size() + 1, rest.size()));
    entries_.push_back({Stage::sample, fixed_.size(), 1});
    fixed_.push_back(sample_from(problem_, sample, random));
  }
  const std::size_t together = std::min(problem_.max_cases, corners_together);
  for (Case& test : corner_cases(problem_, together, random)) {
    if (!problem_.is_legal(test)) continue;
    if (entries_.back().stage != Stage::corner || entries_.back().count == together) {
      entries_.push_back({Stage::corner, fixed_.size(), 0});
    }
    ++entries_.back().count;
    fixed_.push_back(std::move(test));
  }
}

void InputSeries::add_random_cases(std::size_t inputs) {
  const std::size_t before = entries_.size();
  std::size_t usual_so_far = 0;
  for (const StageQuota& quota : quotas) {
    usual_so_far += usual_inputs(problem_, quota);
    const std::size_t end = before + inputs * usual_so_far / usual_inputs(problem_);
    for (std::size_t first = 0; entries_.size() < end; first += entries_.back().count) {
      const bool as_many_as_allowed = quota.stage == Stage::tiny && entries_.size() + 1 == end;
      const std::size_t count = std::min(quota.cases, problem_.max_cases);
      entries_.push_back({quota.stage, first, as_many_as_allowed ? problem_.max_cases : count});
    }
  }
}

void InputSeries::sample_down_to(std::size_t count) {
  const std::vector<Entry> all = std::exchange(entries_, {});
  // The fixed cases differ little between seeds, so a few inputs are better spent on the others.
  const std::size_t fixed = all.size() - usual_inputs(problem_);
  const std::size_t random_kept = std::min(all.size() - fixed, count - std::min(fixed, count / 4));
  Random random(seed_, 1);
  const auto keep = [&](std::size_t first, std::size_t end, std::size_t wanted) {
    for (std::size_t index = first; index < end; ++index) {
      if (random.below(end - index) >= wanted) continue;
      entries_.push_back(all[index]);
      --wanted;
    }
  };
  keep(0, fixed, count - random_kept);
  keep(fixed, all.size(), random_kept);
  // The first large case of a problem is its worst, and no run should lack that.
  const auto is_large = [](const Entry& entry) { return entry.stage == Stage::large; };
  const auto last = entries_.end() - 1;
  if (count > 1) *std::find_if(entries_.begin(), last, is_large) = {Stage::large, 0, 1};
}

Input InputSeries::input(std::size_t index) const {
  const auto [stage, first, count] = entries_[index];
  Input input;
  for (std::size_t number = first; number < first + count; ++number) {
    input.push_back(stage <= Stage::corner ? fixed_[number]
                                           : random_case(problem_, seed_, stage, number));
  }
  // What a large case leaves behind in a program's arrays shows in a small one after it.
  if (stage >= Stage::medium && count < problem_.max_cases) {
    input.push_back(random_case(problem_, seed_, Stage::small, first));
  }
  return input;
}

}  // namespace fewest::judge
