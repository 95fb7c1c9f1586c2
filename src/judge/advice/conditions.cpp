// What a program's failures have in common: a condition on their inputs, or a constant error.
#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "input/text/lines.hpp"
#include "judge/advice/evidence.hpp"
#include "judge/mistakes/mistake.hpp"
#include "judge/words.hpp"
#include "messages/advice.hpp"

namespace fewest::judge {
namespace {

struct Condition {
  /// It completes "It is wrong only when".
  Message when;
  TestPredicate holds;
};

/// The conditions that could tell this failure's input from others. Of two that fit equally well,
/// the earlier is said.
class ConditionLister {
 public:
  ConditionLister(const Problem* problem, const Test& failure) : failure_(failure) {
    if (problem == nullptr) {
      add_for_answer(msg::when_past_32_bits(), [](const Numbers& answer) {
        return std::any_of(answer.begin(), answer.end(),
                           [](auto number) { return number >> 31 != 0; });
      });
      return;
    }
    if (problem->answer_kind != AnswerKind::other) {
      const Numbers at_start{problem->crossing && problem->crossing->counts_cells ? 1U : 0U};
      // Past a deadline, the answer is the same as with no way.
      if (!problem->maze || !problem->maze->has_deadline) {
        add_for_answer(msg::when_no_way(), [](const Numbers& answer) { return answer.empty(); });
      }
      add_for_answer(msg::when_start_is_goal(),
                     [=](const Numbers& answer) { return answer == at_start; });
    }
    if (failure.cases.front().maze.size() > 0) add_grids(*problem);
    add_numbers(*problem);
  }

  std::vector<Condition> conditions;

 private:
  void add_for_answer(Message when, const auto& holds) {
    conditions.push_back(
        {std::move(when), [=](const Test& test) { return holds(numbers_in(test.expected)); }});
  }

  void add(Message when, const auto& holds) {
    conditions.push_back(
        {std::move(when), [=](const Test& test) { return holds(test.cases.front()); }});
  }

  /// The marks are the round numbers and the sizes of integer types that the failure has just
  /// passed.
  void add_sizes(const Message& name, const auto& size_of) {
    const std::uint64_t size = size_of(failure_.cases.front());
    for (const std::uint64_t mark :
         {100'000, 65'536, 50'000, 32'768, 10'000, 1000, 256, 128, 100}) {
      if (mark > size || mark * 10 < size) continue;
      add(msg::when_at_least(name, mark), [=](const Case& test) { return size_of(test) >= mark; });
    }
  }

  void add_grids(const Problem& problem) {
    for (int letter = 0; problem.maze && letter < problem.maze->letters(); ++letter) {
      add(msg::when_letter(problem.maze->keys[letter]), [=](const Case& test) {
        return test.maze.has(key_for(letter)) || test.maze.has(door_for(letter));
      });
    }
    add(msg::when_one_line(),
        [](const Case& test) { return std::min(test.maze.rows, test.maze.columns) == 1; });
    add(msg::when_not_square(),
        [](const Case& test) { return test.maze.rows != test.maze.columns; });
    add(msg::when_tall(), [](const Case& test) { return test.maze.rows > test.maze.columns; });
    add(msg::when_wide(), [](const Case& test) { return test.maze.rows < test.maze.columns; });
    const int side = problem.maze ? problem.maze->max_side : problem.crossing->max_side;
    add(msg::when_full_side(side),
        [=](const Case& test) { return std::max(test.maze.rows, test.maze.columns) == side; });
    add_sizes(msg::the_number_of_cells(), [](const Case& test) { return test.maze.cells.size(); });
  }

  void add_numbers(const Problem& problem) {
    const std::vector<std::string_view> names = words_of(problem.number_names);
    for (std::size_t index = 0; index < names.size(); ++index) {
      Case larger = failure_.cases.front();
      const std::uint64_t value = larger.numbers[index]++;
      if (value <= 1 || (value >= 30 && value % 10 == 0 && !problem.is_legal(larger))) {
        add(msg::when_equal(names[index], value),
            [=](const Case& test) { return test.numbers[index] == value; });
      }
      for (std::size_t other = 0; other < names.size(); ++other) {
        add(msg::when_greater(names[index], names[other]),
            [=](const Case& test) { return test.numbers[index] > test.numbers[other]; });
      }
      add_sizes(names[index], [=](const Case& test) { return test.numbers[index]; });
    }
  }

  const Test& failure_;
};

/// Tests on new inputs that none fails without the condition, while so many fail with it that, were
/// it of no account, several of the others would have.
bool is_necessary(const Condition& condition, Evidence& evidence) {
  constexpr std::ptrdiff_t min_failures_expected = 4;
  evidence.renew_pool();
  evidence.choose(30, std::not_fn(condition.holds));
  const std::span<const Trial> without = evidence.run_chosen(true);
  if (std::any_of(without.begin(), without.end(), std::mem_fn(&Trial::has_failed))) return false;
  const std::ptrdiff_t passed_without = std::ssize(without);
  evidence.choose(20, condition.holds);
  const std::span<const Trial> with = evidence.run_chosen();
  const auto failed = std::count_if(with.begin(), with.end(), std::mem_fn(&Trial::has_failed));
  return failed >= 3 && failed * passed_without >= min_failures_expected * std::ssize(with);
}

/// The integer that is the whole answer or, for a length, its first number.
std::optional<std::int64_t> value_of(std::string_view answer, bool is_length) {
  const Numbers numbers = numbers_in(answer);
  const bool is_alone = number_in(input::trimmed(answer)).has_value();
  if (numbers.empty() || !(is_length || is_alone) || numbers.front() >> 62 != 0)
    return std::nullopt;
  return static_cast<std::int64_t>(numbers.front());
}

}  // namespace

Message necessary_condition(Evidence& evidence) {
  constexpr int max_attempts = 4;
  const std::vector<Trial>& trials = evidence.trials();
  std::vector<Condition> left =
      ConditionLister(evidence.suite().about.built_in, evidence.failure().test).conditions;
  const auto inputs_that_meet = [&](const Condition& condition) {
    return std::count_if(trials.begin(), trials.end(),
                         [&](const Trial& trial) { return condition.holds(trial.test); });
  };
  for (int attempt = 0; attempt < max_attempts; ++attempt) {
    std::erase_if(left, [&](const Condition& condition) {
      return std::any_of(trials.begin(), trials.end(), [&](const Trial& trial) {
        return trial.has_failed() && !condition.holds(trial.test);
      });
    });
    const auto narrowest =
        std::min_element(left.begin(), left.end(), [&](const auto& one, const auto& other) {
          return inputs_that_meet(one) < inputs_that_meet(other);
        });
    if (narrowest == left.end()) break;
    if (is_necessary(*narrowest, evidence)) return msg::fails_only_when(narrowest->when);
    left.erase(narrowest);
  }
  return {};
}

Message constant_error(const Evidence& evidence) {
  constexpr std::size_t min_answers = 4;
  const Problem* const problem = evidence.suite().about.built_in;
  const bool is_length = problem && problem->answer_kind != AnswerKind::other;
  const auto error_of = [&](const Trial& trial) {
    const auto right = value_of(trial.test.expected, is_length);
    const auto given = value_of(trial.answer, is_length);
    return right && given && trial.verdict == Verdict::wrong_answer ? *given - *right : 0;
  };
  const std::int64_t error = error_of(evidence.failure());
  std::size_t with_a_value = 0;
  std::size_t alike = 0;
  std::set<std::string_view> answers;
  for (const Trial& trial : evidence.trials()) {
    if (trial.has_failed() || value_of(trial.test.expected, is_length)) ++with_a_value;
    if (error_of(trial) != error) continue;
    ++alike;
    answers.insert(trial.answer);
  }
  if (error == 0 || answers.size() < min_answers) return {};
  const Message size = std::abs(error) == 1 ? msg::number_one() : Message(std::abs(error));
  const Message off = error > 0 ? msg::too_many(size) : msg::too_few(size);
  if (alike == with_a_value) return msg::always_off(off);
  return std::abs(error) == 1 && 2 * alike > with_a_value ? msg::mostly_off(off) : Message();
}

}  // namespace fewest::judge
