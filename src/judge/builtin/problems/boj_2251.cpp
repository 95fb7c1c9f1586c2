#include <array>
#include <set>

#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/amounts.hpp"
#include "judge/builtin/reading.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr std::uint64_t max_amount = 200;

constexpr auto samples = std::to_array<std::string_view>({"8 9 10", "2 5 10", "200 200 200"});

Output answer(const input::Source& source, JudgeContext& context) {
  input::Scanner scanner(source);
  const jugs::Puzzle puzzle = pouring_only(read_jugs(scanner, 3));
  scanner.expect_end(msg::the_three_numbers());
  std::set<jugs::Amount> amounts;
  context.visit_states(puzzle, [&](std::span<const jugs::Amount> held, std::uint64_t /*depth*/) {
    if (held[0] == 0) amounts.insert(held[2]);
  });
  std::string line;
  for (const jugs::Amount amount : amounts) {
    line += (line.empty() ? "" : " ") + std::to_string(amount);
  }
  return {line};
}

}  // namespace

constinit const Problem boj_2251{
    .id = "boj-2251",
    .title = "Baekjoon 2251: what the third of three jugs can hold",
    .reads = &msg::reads_boj_2251,
    .prints = &msg::prints_boj_2251,
    .limits = {2, 128 * megabyte},
    .answer_kind = AnswerKind::other,
    .number_names = "A B C",
    .samples = samples,
    .answer = answer,
    .is_legal = [](const Case& test) { return has_numbers_up_to(test, 3, max_amount); },
    .generate = [](const CaseRequest& request) { return three_jugs(request, max_amount); },
    .write = write_numbers,
};

}  // namespace fewest::judge
