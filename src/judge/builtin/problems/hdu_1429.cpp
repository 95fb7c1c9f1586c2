#include <array>
#include <utility>

#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/mazes.hpp"
#include "judge/builtin/reading.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr MazeStyle style{.min_side = 2,
                          .max_side = 20,
                          .keys = "abcdefghij",
                          .wall = '*',
                          .exit = '^',
                          .min_exits = 1,
                          .max_exits = 1,
                          .has_deadline = true};

constexpr auto samples = std::to_array<std::string_view>({"0./.1", "0J1/j##"});

Output answer(const input::Source& source, JudgeContext& context) {
  const auto cases = read_cases_to_end(source, [](input::Scanner& scanner) {
    const MazeSize size = read_size(scanner);
    const std::uint64_t deadline = scanner.number(msg::the_deadline(), 0, unlimited);
    return std::pair(read_rows(scanner, size, style), deadline);
  });
  Output output;
  for (const auto& [level, deadline] : cases) {
    const Length length = context.solve(level);
    const bool is_too_late = length >= deadline;
    if (is_too_late && context.keeps_witnesses) {
      std::get<MazeRoute>(context.witnesses.back()).missed_deadline = deadline;
    }
    output.emplace_back(length_line(is_too_late ? std::nullopt : length));
  }
  return output;
}

std::string write(const Input& input) {
  std::string text;
  for (const Case& test : input) text += (text.empty() ? "" : "\n") + style.sized_text(test);
  return text;
}

}  // namespace

constinit const Problem hdu_1429{
    .id = "hdu-1429",
    .title = "HDU 1429: the way out in time, with ten keys",
    .reads = &msg::reads_hdu_1429,
    .prints = &msg::prints_hdu_1429,
    .limits = {2, 32 * megabyte},
    .max_cases = 20,
    .number_names = "t",
    .maze = &style,
    .samples = samples,
    .answer = answer,
    .is_legal = [](const Case& test) { return style.allows(test.maze) && test.numbers.at(0) > 0; },
    .generate = [](const CaseRequest& request) { return random_maze(style, request); },
    .write = write,
};

}  // namespace fewest::judge
