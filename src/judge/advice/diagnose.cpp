#include <algorithm>
#include <set>

#include "input/text/lines.hpp"
#include "judge/advice/advice.hpp"
#include "judge/advice/evidence.hpp"
#include "judge/builtin/inputs.hpp"
#include "judge/mistakes/mistake.hpp"
#include "judge/words.hpp"
#include "messages/advice.hpp"

namespace fewest::judge {
namespace {

bool passes_each(Tester& tester, const std::vector<Case>& cases, Patience patience) {
  std::vector<Test> tests;
  tests.reserve(cases.size());
  for (const Case& one : cases) tests.push_back(test_of(*tester.suite().about.built_in, {one}));
  return !tester.try_each(tests, &Trial::has_failed, patience).back().has_failed();
}

bool passes_small_cases(Tester& tester) {
  const Problem& problem = *tester.suite().about.built_in;
  std::vector<Case> cases;
  for (std::uint64_t number = 0; number < 12; ++number) {
    cases.push_back(random_case(problem, 0, Stage::tiny, number));
    cases.push_back(random_case(problem, 0, Stage::small, number));
  }
  return passes_each(tester, cases, Patience::brief);
}

/// Whether it passes a corner case whose answer is a move or two.
bool passes_an_easy_case(Tester& tester) {
  const Problem& problem = *tester.suite().about.built_in;
  const InputSeries inputs(problem, 0);
  for (const Case& one : inputs.fixed_cases()) {
    const Numbers answer = right_numbers(problem, one);
    if (answer == Numbers{1} || answer == Numbers{2})
      return passes_each(tester, {one}, Patience::brief);
  }
  return false;
}

/// A jug of 1 beside a large one makes as long a search as this case, but a small a×b.
bool passes_a_long_thin_case(Tester& tester, Case thin) {
  std::vector<std::uint64_t>& numbers = thin.numbers;
  if (thin.maze.size() > 0 || numbers.size() < 3) return false;
  for (const std::uint64_t size : {numbers[0] + numbers[1], std::max(numbers[0], numbers[1])}) {
    std::fill(numbers.begin(), numbers.end(), 1);
    numbers[1] = size;
    numbers.back() = size / 2;
    if (tester.suite().about.built_in->is_legal(thin))
      return passes_each(tester, {thin}, Patience::in_company);
  }
  return false;
}

Message limit_mistake(Tester& tester, const Trial& failure) {
  if (failure.run.ending == Ending::stalled) return msg::waits_idle();
  const Problem* const problem = tester.suite().about.built_in;
  if (problem == nullptr || !failure.run.read_input) return {};
  if (!failure.test.is_small()) {
    const bool is_square = failure.verdict == Verdict::memory_limit && passes_small_cases(tester) &&
                           passes_a_long_thin_case(tester, failure.test.cases.front());
    return is_square ? msg::square_visited() : Message();
  }
  Evidence evidence(tester, failure, failure);
  Message known = matching_mistake(*problem, evidence);
  // A program that hangs on a goal that is near has some other fault.
  const Numbers answer = numbers_in(failure.test.expected);
  if (known.empty() && failure.test.is_tiny() && (answer.empty() || answer.front() > 2) &&
      !passes_small_cases(tester) && passes_an_easy_case(tester)) {
    known = msg::no_visited_set();
  }
  const bool never_ends = failure.verdict == Verdict::time_limit && failure.test.is_tiny();
  return sentences({never_ends ? msg::never_ends() : Message(), known});
}

Message crash_mistake(const Run& run) {
  const bool is_too_deep = contains_any(run.errors, {"RecursionError", "StackOverflowError",
                                                     "Maximum call stack", "overflowed its stack"});
  return is_too_deep ? msg::deep_recursion() : Message();
}

Message unread_input_mistake(const Problem* problem, const Trial& failure) {
  const Run& run = failure.run;
  if (problem && problem->function && run.errors.empty()) {
    return msg::no_function_no_input(problem->function->name);
  }
  if (failure.verdict != Verdict::crash) return msg::never_reads();
  return contains_any(run.errors, {"No such file", "ENOENT"}) ? msg::opens_a_file() : Message();
}

Message many_cases_mistake(const Trial& failure) {
  const auto words = words_of(failure.answer);
  const auto expected = words_of(failure.test.expected);
  if (failure.test.cases.size() > 4) return msg::right_alone();
  if (failure.verdict == Verdict::wrong_answer && words.size() < expected.size() &&
      std::equal(words.begin(), words.end(), expected.begin())) {
    return msg::stops_early();
  }
  return sentences({msg::right_alone(), msg::carries_state()});
}

/// Python and JavaScript print these words for a function that returns nothing.
bool gives_no_answer(const Trial& trial) {
  const std::string_view answer = input::trimmed(trial.answer);
  return answer.empty() || answer == "None" || answer == "undefined";
}

Message wrong_answer_mistake(const Problem& problem, Evidence& evidence) {
  Message known = matching_mistake(problem, evidence);
  if (!known.empty()) return known;
  const std::vector<Trial>& trials = evidence.trials();
  const bool is_silent_only_without_a_way =
      std::all_of(trials.begin(), trials.end(), [](const Trial& trial) {
        return trial.verdict != Verdict::wrong_answer ||
               (gives_no_answer(trial) && numbers_in(trial.test.expected).empty());
      });
  return is_silent_only_without_a_way ? msg::silent_without_a_way() : Message();
}

/// Whether no output was right, and the failure's could not be the answer to any input.
bool has_wrong_shape(const Trial& failure, const std::vector<Trial>& trials) {
  std::set<std::string_view> vocabulary;
  bool is_always_one_word = true;
  for (const Trial& trial : trials) {
    if (!trial.has_failed()) return false;
    const auto words = words_of(trial.test.expected);
    vocabulary.insert(words.begin(), words.end());
    is_always_one_word = is_always_one_word && words.size() == 1;
  }
  const auto words = words_of(failure.answer);
  const auto is_foreign = [&](std::string_view word) {
    return !vocabulary.contains(word) && !number_in(word.substr(word.starts_with('-')));
  };
  return words.empty() || (is_always_one_word && words.size() > 1) ||
         std::any_of(words.begin(), words.end(), is_foreign);
}

}  // namespace

Advice diagnose(Tester& tester, const Trial& failure, const Trial& original) {
  const Problem* const problem = tester.suite().about.built_in;
  if (failure.run.ending == Ending::over_output) return {};
  if (failure.is_over_limit()) return {limit_mistake(tester, failure)};
  if (!failure.run.read_input && !failure.test.input.empty()) {
    const Message mistake = unread_input_mistake(problem, failure);
    return {.mistake = mistake, .concerns_format = !mistake.empty()};
  }
  if (problem == nullptr && failure.verdict == Verdict::crash) return {crash_mistake(failure.run)};
  if (failure.test.cases.size() > 1) {
    const bool passes_alone = passes_each(tester, failure.test.cases, Patience::in_company);
    return {passes_alone ? many_cases_mistake(failure) : Message()};
  }
  Evidence evidence(tester, failure, original);
  Advice advice;
  if (failure.verdict == Verdict::crash) {
    advice.mistake = crash_mistake(failure.run);
  } else if (problem != nullptr) {
    advice.mistake = wrong_answer_mistake(*problem, evidence);
    advice.concerns_format = has_wrong_shape(failure, evidence.trials());
    if (advice.concerns_format && advice.mistake.empty()) advice.mistake = msg::wrong_shape();
  }
  advice.shared = constant_error(evidence);
  if (advice.shared.empty() && advice.mistake.empty())
    advice.shared = necessary_condition(evidence);
  return advice;
}

Message sentences(const std::vector<Message>& parts) {
  Message whole;
  for (const Message& part : parts) {
    if (!part.empty()) whole = whole.empty() ? part : msg::two_sentences(whole, part);
  }
  return whole;
}

}  // namespace fewest::judge
