#include <algorithm>
#include <array>

#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/amounts.hpp"
#include "judge/builtin/reading.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr std::uint64_t max_amount = 200;

constexpr auto samples = std::to_array<std::string_view>({"2 3 4 2", "96 97 199 62"});

jugs::Amount nearest_at_most(const jugs::Puzzle& puzzle, jugs::Amount wanted,
                             const JudgeContext& context) {
  jugs::Amount nearest = 0;
  context.visit_states(puzzle, [&](std::span<const jugs::Amount> held, std::uint64_t /*depth*/) {
    for (const jugs::Amount amount : held) {
      if (amount <= wanted) nearest = std::max(nearest, amount);
    }
  });
  return nearest;
}

Output answer(const input::Source& source, JudgeContext& context) {
  const auto tasks =
      read_counted_cases(source, [](input::Scanner& scanner) { return read_jug_task(scanner, 3); });
  Output output;
  for (const JugTask& task : tasks) {
    const jugs::Puzzle puzzle = pouring_only(task.puzzle);
    const jugs::Amount amount = nearest_at_most(puzzle, task.wanted, context);
    const jugs::Question question{jugs::Goal::any(amount), jugs::Minimize::water};
    const jugs::Water poured = context.solve(puzzle, question).water;
    output.emplace_back(jugs::to_decimal(poured) + ' ' + std::to_string(amount));
  }
  return output;
}

Case generate(const CaseRequest& request) {
  Case test = three_jugs(request, max_amount);
  const std::uint64_t bound =
      request.random.one_in(6) ? capacity_bound(request.stage, max_amount) : test.numbers.back();
  test.numbers.push_back(request.random.between(1, bound));
  return test;
}

}  // namespace

constinit const Problem uva_10603{
    .id = "uva-10603",
    .slug = "problem=1544",
    .title = "UVa 10603: Fill, with the least water poured",
    .reads = &msg::reads_uva_10603,
    .prints = &msg::prints_uva_10603,
    .limits = {3, 256 * megabyte},
    .max_cases = 100,
    .answer_kind = AnswerKind::other,
    .number_names = "a b c d",
    .samples = samples,
    .answer = answer,
    .is_legal = [](const Case& test) { return has_numbers_up_to(test, 4, max_amount); },
    .generate = generate,
    .write = [](const Input& input) { return write_count(input) + write_numbers(input); },
};

}  // namespace fewest::judge
