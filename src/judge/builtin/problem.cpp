#include "judge/builtin/problem.hpp"

#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "judge/builtin/words.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {

std::string write_numbers(const Input& input) {
  std::string lines;
  for (const Case& test : input) {
    for (const std::uint64_t number : test.numbers) lines += std::to_string(number) + ' ';
    lines.back() = '\n';
  }
  return lines;
}

std::string write_count(const Input& input) { return std::to_string(input.size()) + '\n'; }

std::string expected_output(const Problem& problem, const std::string& input) {
  const Options no_limits;
  const Budget budget(no_limits);
  JudgeContext context{budget};
  std::string lines;
  for_each_line(problem.answer({"input", input}, context), budget, [&](std::string_view line) {
    lines.append(line) += '\n';
    return true;
  });
  return lines;
}

std::vector<Witness> witnesses_for(const Problem& problem, const std::string& input) {
  const Options no_limits;
  const Budget budget(no_limits);
  JudgeContext context{.budget = budget, .keeps_witnesses = true};
  problem.answer({"input", input}, context);
  return std::move(context.witnesses);
}

Fault find_fault(const Problem& problem, const Input& input, std::string_view expected,
                 std::string_view output) {
  return problem.check ? problem.check(input, expected, output) : compare_words(expected, output);
}

Fault compare_words(std::string_view expected, std::string_view output) {
  Words right(expected);
  Words given(output);
  while (true) {
    const std::string_view wanted = right.next();
    const std::string_view word = given.next();
    if (word != wanted)
      return unexpected_word(word, wanted.empty() ? msg::nothing_more() : excerpt(wanted));
    if (word.empty()) return std::nullopt;
  }
}

}  // namespace fewest::judge
