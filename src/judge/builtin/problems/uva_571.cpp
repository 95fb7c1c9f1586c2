#include <array>
#include <numeric>

#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/amounts.hpp"
#include "judge/builtin/reading.hpp"
#include "judge/builtin/words.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr std::uint64_t max_amount = 1000;

constexpr MoveNames names{"fill A", "fill B", "empty A", "empty B", "pour A B", "pour B A"};

constexpr auto samples = std::to_array<std::string_view>({"3 5 4", "5 7 3"});

Output answer(const input::Source& source, JudgeContext& context) {
  const auto tasks =
      read_cases_to_end(source, [](input::Scanner& scanner) { return read_jug_task(scanner, 2); });
  Output output;
  for (const auto& [puzzle, wanted] : tasks) {
    const jugs::Question question{jugs::Goal::exactly({std::nullopt, wanted})};
    const jugs::Solution solution = context.solve(puzzle, question);
    output.emplace_back(MoveLines{puzzle, solution.route, names});
    output.emplace_back(solution.outcome == Outcome::solved ? "success" : "impossible");
  }
  return output;
}

Fault check_case(const Case& test, Words& words) {
  const jugs::Puzzle puzzle({test.numbers[0], test.numbers[1]});
  jugs::Amounts held = puzzle.start;
  for (std::string_view verb = words.next(); verb != "success"; verb = words.next()) {
    std::string move(verb);
    const int operands = verb == "pour" ? 2 : (verb == "fill" || verb == "empty" ? 1 : 0);
    for (int operand = 0; operand < operands; ++operand) (move += ' ') += words.next();
    if (!make_named_move(puzzle, held, names, move))
      return unexpected_word(move, msg::move_or_success());
  }
  if (held[1] != test.numbers[2]) return msg::wrong_amount_in_b(wrong_final_amounts(held));
  return std::nullopt;
}

/// Any route will do, however long.
Fault check(const Input& input, std::string_view /*expected*/, std::string_view output) {
  Words words(output);
  for (const Case& test : input) {
    if (Fault fault = check_case(test, words)) return fault;
  }
  if (const auto word = words.next(); !word.empty())
    return unexpected_word(word, msg::nothing_more());
  return std::nullopt;
}

bool is_legal(const Case& test) {
  const auto& n = test.numbers;
  return has_numbers_up_to(test, 3, max_amount) && n[0] <= n[1] && n[2] <= n[1] &&
         std::gcd(n[0], n[1]) == 1;
}

Case generate(const CaseRequest& request) {
  auto [a, b, amount] = two_jugs(request, max_amount);
  while (std::gcd(a, b) != 1) --a;
  return {.numbers = {a, b, amount}};
}

}  // namespace

constinit const Problem uva_571{
    .id = "uva-571",
    .slug = "problem=512",
    .title = "UVa 571: Jugs, by any route",
    .reads = &msg::reads_uva_571,
    .prints = &msg::prints_uva_571,
    .limits = {3, 256 * megabyte},
    .max_cases = 100,
    .answer_kind = AnswerKind::other,
    .number_names = "Ca Cb N",
    .samples = samples,
    .answer = answer,
    .is_legal = is_legal,
    .generate = generate,
    .write = write_numbers,
    .check = check,
};

}  // namespace fewest::judge
