#include <algorithm>
#include <array>
#include <set>

#include "base/strings.hpp"
#include "input/text/lines.hpp"
#include "judge/advice/advice.hpp"
#include "judge/words.hpp"
#include "messages/advice.hpp"

namespace fewest::judge {
namespace {

using Picker = std::string (*)(const Test&, std::string_view output);

std::vector<std::string_view> filled_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = input::trimmed(input::take_line(text));
    if (!line.empty()) lines.push_back(line);
  }
  return lines;
}

/// As many lines from the start or the end of the output as the right answer has.
template <bool from_end>
std::string pick_lines(const Test& test, std::string_view output) {
  const std::vector<std::string_view> lines = filled_lines(output);
  const std::size_t count = std::min(filled_lines(test.expected).size(), lines.size());
  std::string picked;
  for (std::size_t line = 0; line < count; ++line) {
    picked.append(lines[from_end ? lines.size() - count + line : line]) += '\n';
  }
  return picked;
}

std::string pick_after_prompt(const Test& test, std::string_view output) {
  const std::string lines = pick_lines<true>(test, output);
  return lines.substr(lines.find_last_of(":=>?") + 1);
}

std::string pick_last_word(const Test& /*test*/, std::string_view output) {
  const std::vector<std::string_view> words = words_of(output);
  // Among numbers alone, one too many is a wrong list, and no prompt.
  const bool has_prompt = words.size() > 1 && std::any_of(output.begin(), output.end(), is_letter);
  return std::string(has_prompt ? words.back() : output);
}

/// The lines that hold nothing but numbers and words of the right answer.
std::string pick_without_remarks(const Test& test, std::string_view output) {
  const std::vector<std::string_view> right = words_of(test.expected);
  const std::set<std::string_view> known(right.begin(), right.end());
  const auto is_known = [&](std::string_view word) {
    return known.contains(word) || number_in(word.substr(word.starts_with('-')));
  };
  std::string picked;
  for (const std::string_view line : filled_lines(output)) {
    const std::vector<std::string_view> words = words_of(line);
    if (std::all_of(words.begin(), words.end(), is_known)) picked.append(line) += '\n';
  }
  return picked;
}

std::string pick_ignoring_capitals(const Test& test, std::string_view output) {
  const bool is_alike = !compare_words(lower_case(test.expected), lower_case(output));
  return is_alike ? test.expected : std::string(output);
}

constexpr std::array<Picker, 6> pickers{pick_ignoring_capitals, pick_lines<true>,
                                        pick_lines<false>,      pick_without_remarks,
                                        pick_after_prompt,      pick_last_word};

bool puts_right(Tester& tester, Picker pick, const Trial& trial) {
  return trial.verdict == Verdict::wrong_answer && trial.run.succeeded() &&
         !tester.suite().check(trial.test, pick(trial.test, trial.run.output), tester.worker());
}

Message advice_for(Picker pick, const TestSuite& suite, const Trial& failure) {
  if (pick == pick_ignoring_capitals) {
    return msg::wrong_capitals();
  }
  const bool has_one_more_line =
      filled_lines(failure.run.output).size() == filled_lines(failure.test.expected).size() + 1;
  if (pick == pick_lines<false> && has_one_more_line && suite.about.built_in &&
      suite.about.built_in->max_cases > 1) {
    return msg::one_more_line();
  }
  return msg::extra_output();
}

}  // namespace

std::optional<ExtraOutput> find_extra_output(Tester& tester, const Trial& failure) {
  constexpr std::size_t spread = 12;
  const TestSuite& suite = tester.suite();
  if (failure.verdict != Verdict::wrong_answer || !failure.run.read_input || tester.filter().pick) {
    return std::nullopt;
  }
  // The right words in the wrong spacing are no extra output.
  if (!compare_words(failure.test.expected, failure.answer)) return std::nullopt;
  const auto is_put_right = [&](Picker pick) { return puts_right(tester, pick, failure); };
  const bool is_longer = words_of(failure.answer).size() > words_of(failure.test.expected).size();
  if (!is_longer && std::none_of(pickers.begin(), pickers.end(), is_put_right)) return std::nullopt;

  // The first half of a suite is its small inputs.
  std::vector<Test> tests;
  for (std::size_t index = 0; index < std::min(spread, suite.size()); ++index) {
    tests.push_back(
        suite.test(std::max(index, index * suite.size() / (2 * spread)), tester.worker()));
  }
  std::vector<Trial> trials = tester.try_each(tests, &Trial::is_over_limit, Patience::in_company);
  trials.push_back(failure);
  const auto count = [&](const auto& holds) {
    return std::count_if(trials.begin(), trials.end(), holds);
  };
  Picker best = nullptr;
  auto best_count =
      count([](const Trial& trial) { return trial.verdict == Verdict::wrong_answer; }) / 2;
  for (const Picker pick : pickers) {
    const auto put_right =
        count([&](const Trial& trial) { return puts_right(tester, pick, trial); });
    if (put_right <= best_count) continue;
    best = pick;
    best_count = put_right;
  }
  if (best == nullptr) return std::nullopt;
  return ExtraOutput{advice_for(best, suite, failure), {best}};
}

bool is_wrong_besides(Tester& tester, const Trial& failure) {
  // Debug output takes time and room of its own.
  if (failure.is_over_limit() || failure.run.ending == Ending::over_output) return false;
  if (failure.verdict == Verdict::crash) return true;
  // Between the answers to several cases, debug output cannot be told from an answer.
  const Problem* const problem = tester.suite().about.built_in;
  return problem != nullptr && problem->max_cases == 1 &&
         std::none_of(pickers.begin(), pickers.end(),
                      [&](Picker pick) { return puts_right(tester, pick, failure); });
}

}  // namespace fewest::judge
