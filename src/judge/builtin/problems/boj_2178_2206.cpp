// The plain maze, and the same with one wall to break, which read the same grid of digits.
#include <array>

#include "base/strings.hpp"
#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/crossings.hpp"
#include "judge/builtin/reading.hpp"
#include "messages/judges.hpp"
#include "messages/text_input.hpp"

namespace fewest::judge {
namespace {

constexpr CrossingStyle plain_style{
    .min_side = 2, .max_side = 100, .wall = '0', .counts_cells = true, .always_solvable = true};

constexpr CrossingStyle one_wall_style{.power = Power::break_wall,
                                       .max_side = 1000,
                                       .min_uses = 1,
                                       .max_uses = 1,
                                       .counts_cells = true};

constexpr auto plain_samples = std::to_array<std::string_view>({".#..../.#.#.#/.#.#../...#.."});
constexpr auto one_wall_samples =
    std::to_array<std::string_view>({".#../###./#.../..../.###/....", ".###/####/####/###."});

template <const CrossingStyle& rules>
Output answer_digit_grid(const input::Source& source, JudgeContext& context) {
  input::Scanner scanner(source);
  const Case test{.maze = read_digit_grid(scanner, read_size(scanner), rules)};
  scanner.expect_end(msg::the_last_row());
  return {length_line(rules.solve(test, context))};
}

template <const CrossingStyle& rules>
std::string write_digit_grid(const Input& input) {
  const CharGrid& grid = input.front().maze;
  return format("{} {}\n{}", grid.rows, grid.columns, rules.rows_text(grid));
}

}  // namespace

constinit const Problem boj_2178{
    .id = "boj-2178",
    .title = "Baekjoon 2178: across a plain maze",
    .reads = &msg::reads_boj_2178,
    .prints = &msg::prints_boj_2178,
    .limits = {1, 192 * megabyte},
    .crossing = &plain_style,
    .samples = plain_samples,
    .answer = answer_digit_grid<plain_style>,
    .is_legal = [](const Case& test) { return plain_style.allows(test); },
    .generate = [](const CaseRequest& request) { return random_crossing(plain_style, request); },
    .write = write_digit_grid<plain_style>,
};

constinit const Problem boj_2206{
    .id = "boj-2206",
    .title = "Baekjoon 2206: across a maze, breaking one wall",
    .reads = &msg::reads_boj_2206,
    .prints = &msg::prints_boj_2206,
    .limits = {2, 192 * megabyte},
    .large_inputs = 4,
    .crossing = &one_wall_style,
    .samples = one_wall_samples,
    .answer = answer_digit_grid<one_wall_style>,
    .is_legal = [](const Case& test) { return one_wall_style.allows(test); },
    .generate = [](const CaseRequest& request) { return random_crossing(one_wall_style, request); },
    .write = write_digit_grid<one_wall_style>,
};

}  // namespace fewest::judge
