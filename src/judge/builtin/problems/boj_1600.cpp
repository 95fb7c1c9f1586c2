#include <array>

#include "base/strings.hpp"
#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/crossings.hpp"
#include "judge/builtin/reading.hpp"
#include "messages/judges.hpp"
#include "messages/text_input.hpp"

namespace fewest::judge {
namespace {

constexpr CrossingStyle knight_style{.power = Power::knight_jump, .max_side = 200, .max_uses = 30};

constexpr auto knight_samples =
    std::to_array<std::string_view>({"..../#.../..#./.#.. 1", "..##./..##. 2"});

Output answer_with_jumps(const input::Source& source, JudgeContext& context) {
  input::Scanner scanner(source);
  const std::uint64_t jumps = scanner.number(msg::the_number_of_jumps(), 0, unlimited);
  // This judge gives the width first.
  MazeSize size;
  size.columns = scanner.number(msg::number_of_columns(), 1, maze::max_cells);
  size.rows = scanner.number(msg::number_of_rows(), 1, maze::max_cells);
  const Case test = knight_style.case_of(read_digit_grid(scanner, size, knight_style), jumps);
  scanner.expect_end(msg::the_last_row());
  return {length_line(knight_style.solve(test, context))};
}

std::string write_with_jumps(const Input& input) {
  const Case& test = input.front();
  return format("{}\n{} {}\n{}", test.numbers.front(), test.maze.columns, test.maze.rows,
                knight_style.rows_text(test.maze, " "));
}

}  // namespace

constinit const Problem boj_1600{
    .id = "boj-1600",
    .title = "Baekjoon 1600: across a grid, with K knight's jumps",
    .reads = &msg::reads_boj_1600,
    .prints = &msg::prints_moves_across,
    .limits = {2, 256 * megabyte},
    .large_inputs = 6,
    .number_names = "K",
    .crossing = &knight_style,
    .samples = knight_samples,
    .answer = answer_with_jumps,
    .is_legal = [](const Case& test) { return knight_style.allows(test); },
    .generate = [](const CaseRequest& request) { return random_crossing(knight_style, request); },
    .write = write_with_jumps,
};

}  // namespace fewest::judge
