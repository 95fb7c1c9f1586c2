#include <algorithm>
#include <array>

#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/amounts.hpp"
#include "judge/builtin/reading.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr std::uint64_t max_amount = 40'000;

constexpr auto samples = std::to_array<std::string_view>({"5 2 3", "2 3 4", "11 12 2"});

Output answer(const input::Source& source, JudgeContext& context) {
  const auto tasks =
      read_counted_cases(source, [](input::Scanner& scanner) { return read_jug_task(scanner, 2); });
  Output output;
  for (const auto& [puzzle, wanted] : tasks) {
    output.emplace_back(length_line(context.solve(puzzle, jugs::Goal::any(wanted))));
  }
  return output;
}

Case generate(const CaseRequest& request) {
  Case test = two_jugs_either_way(request, max_amount);
  if (request.stage != Stage::large && request.random.one_in(8)) {
    test.numbers[2] += std::min(test.numbers[0], test.numbers[1]);
  }
  return test;
}

/// The judge gives each number a line of its own.
std::string write(const Input& input) {
  std::string text = write_count(input) + write_numbers(input);
  std::replace(text.begin(), text.end(), ' ', '\n');
  return text;
}

}  // namespace

constinit const Problem spoj_pour1{
    .id = "spoj-pour1",
    .title = "SPOJ POUR1: an amount in either of two jugs",
    .reads = &msg::reads_spoj_pour1,
    .prints = &msg::prints_spoj_pour1,
    .limits = {1, 1536 * megabyte},
    .max_cases = 100,
    .number_names = "a b c",
    .samples = samples,
    .answer = answer,
    .is_legal = [](const Case& test) { return has_numbers_up_to(test, 3, max_amount); },
    .generate = generate,
    .write = write,
};

}  // namespace fewest::judge
