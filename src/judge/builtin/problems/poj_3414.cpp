#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/amounts.hpp"
#include "judge/builtin/reading.hpp"
#include "judge/builtin/words.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr std::uint64_t max_amount = 100;

constexpr MoveNames names{"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};

constexpr auto samples = std::to_array<std::string_view>({"3 5 4", "2 4 3", "11 12 2"});

Output answer(const input::Source& source, JudgeContext& context) {
  input::Scanner scanner(source);
  const auto [puzzle, wanted] = read_jug_task(scanner, 2);
  scanner.expect_end(msg::the_three_numbers());
  const jugs::Solution solution = context.solve(puzzle, jugs::Question{jugs::Goal::any(wanted)});
  if (solution.outcome != Outcome::solved) return {std::string("impossible")};
  return {length_line(solution.length), MoveLines{puzzle, solution.route, names}};
}

/// Any route of the right length will do.
Fault check(const Input& input, std::string_view expected, std::string_view output) {
  const auto& n = input.front().numbers;
  Words words(output);
  const std::string_view count = Words(expected).next();
  if (const auto word = words.next(); word != count) return unexpected_word(word, excerpt(count));
  const jugs::Puzzle puzzle({n[0], n[1]});
  jugs::Amounts held = puzzle.start;
  const Length length = number_in(count);
  for (std::uint64_t move = 1; move <= length.value_or(0); ++move) {
    const std::string_view word = words.next();
    if (!make_named_move(puzzle, held, names, word)) {
      return unexpected_word(word, msg::move_number(move));
    }
  }
  if (length && !jugs::Goal::any(n[2]).is_met(held)) return wrong_final_amounts(held);
  if (const auto word = words.next(); !word.empty())
    return unexpected_word(word, msg::nothing_more());
  return std::nullopt;
}

bool is_legal(const Case& test) {
  const auto& n = test.numbers;
  return has_numbers_up_to(test, 3, max_amount) && n[2] <= std::max(n[0], n[1]);
}

}  // namespace

constinit const Problem poj_3414{
    .id = "poj-3414",
    .title = "POJ 3414: Pots, with the moves",
    .reads = &msg::reads_poj_3414,
    .prints = &msg::prints_poj_3414,
    .limits = {1, 64 * megabyte},
    .number_names = "A B C",
    .samples = samples,
    .answer = answer,
    .is_legal = is_legal,
    .generate = [](const CaseRequest& request) { return two_jugs_either_way(request, max_amount); },
    .write = write_numbers,
    .check = check,
};

}  // namespace fewest::judge
