#include <array>

#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/amounts.hpp"
#include "judge/builtin/reading.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr std::uint64_t max_amount = 1000;

constexpr auto samples =
    std::to_array<std::string_view>({"3 5 4", "2 6 5", "1 2 3", "1 2 4", "3 6 4"});

constexpr Signature can_measure_water{"canMeasureWater", Signature::Parameters::three_integers,
                                      true};

Output answer(const input::Source& source, JudgeContext& context) {
  const input::Source numbers = without_labels(source, {"x =", "y =", "target ="});
  input::Scanner scanner(numbers);
  const auto [puzzle, wanted] = read_jug_task(scanner, 2);
  scanner.expect_end(msg::the_three_numbers());
  return {std::string(context.solve(puzzle, jugs::Goal::total(wanted)) ? "true" : "false")};
}

/// An amount in one jug, or on top of a full one, or on top of both.
Case generate(const CaseRequest& request) {
  Case test = two_jugs_either_way(request, max_amount);
  auto& n = test.numbers;
  const std::array<std::uint64_t, 6> on_top_of{0, 0, 0, n[0], n[1], n[0] + n[1]};
  const std::uint64_t target = n[2] + request.random.pick(on_top_of);
  if (target <= max_amount) n[2] = target;
  return test;
}

}  // namespace

constinit const Problem leetcode_365{
    .id = "leetcode-365",
    .slug = "water-and-jug-problem",
    .title = "LeetCode 365: a total in two jugs",
    .reads = &msg::reads_leetcode_365,
    .prints = &msg::prints_leetcode_365,
    .limits = {2, 256 * megabyte},
    .answer_kind = AnswerKind::other,
    .number_names = "x y target",
    .function = &can_measure_water,
    .samples = samples,
    .answer = answer,
    .is_legal = [](const Case& test) { return has_numbers_up_to(test, 3, max_amount); },
    .generate = generate,
    .write = write_numbers,
};

}  // namespace fewest::judge
