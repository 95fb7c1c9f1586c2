#include <array>

#include "input/text/read_jugs.hpp"
#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/amounts.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr std::uint64_t max_amount = 100'000;

constexpr auto samples = std::to_array<std::string_view>({
    "3 7 3 2",
    "2 5 0 1",
    "3 5 2 4",
    // (1, 12) and (11, 2) are the same digits, and so are (11, 0) and (1, 10) the other way round.
    "11 12 11 2",
    "11 12 1 12",
    "11 13 11 3",
    "11 13 1 13",
    "10 11 10 1",
    "1 11 0 11",
});

Output answer(const input::Source& source, JudgeContext& context) {
  const auto [puzzle, goal] = input::read_two_jugs(source);
  return {length_line(context.solve(puzzle, goal))};
}

bool is_legal(const Case& test) {
  const auto& n = test.numbers;
  return n[0] >= 1 && n[0] < n[1] && n[1] <= max_amount && n[2] <= n[0] && n[3] <= n[1];
}

/// Mostly with one jug full or empty, since no other state can be reached.
Case generate(const CaseRequest& request) {
  Random& random = request.random;
  const auto [a, b, amount] = two_jugs(request, max_amount);
  const bool full = random.one_in(2);
  // With no answer, a search goes through every state.
  const bool out_of_reach =
      request.stage == Stage::large ? request.number % 16 == 8 : random.one_in(8);
  if (out_of_reach) return {.numbers = {a, b, random.between(1, a), random.between(1, b)}};
  if (amount <= a && random.one_in(2)) return {.numbers = {a, b, amount, full ? b : 0}};
  return {.numbers = {a, b, full ? a : 0, amount}};
}

}  // namespace

constinit const Problem boj_14867{
    .id = "boj-14867",
    .title = "Baekjoon 14867: two jugs to exact amounts",
    .reads = &msg::reads_boj_14867,
    .prints = &msg::prints_boj_14867,
    .limits = {2, 512 * megabyte},
    .number_names = "a b c d",
    .samples = samples,
    .answer = answer,
    .is_legal = is_legal,
    .generate = generate,
    .write = write_numbers,
};

}  // namespace fewest::judge
