#include <array>

#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/mazes.hpp"
#include "judge/builtin/reading.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr MazeStyle style{.max_side = 100, .keys = "byrg", .start = '*', .exit = 'X'};

constexpr auto samples = std::to_array<std::string_view>({"0........1", "0#1", "0", "0aA"});

std::vector<maze::Level> read_maps(const input::Source& source) {
  input::Scanner scanner(source);
  std::vector<maze::Level> maps;
  do {
    const MazeSize size = read_size(scanner, 0);
    if (size.rows == 0) break;
    maps.push_back(read_rows(scanner, size, style));
  } while (!scanner.at_end());
  scanner.expect_end(msg::the_closing_zeros());
  return maps;
}

Output answer(const input::Source& source, JudgeContext& context) {
  Output output;
  for (const maze::Level& level : read_maps(source)) {
    const Length length = context.solve(level);
    output.emplace_back(length ? "Escape possible in " + std::to_string(*length) + " steps."
                               : "The poor student is trapped!");
  }
  return output;
}

std::string write(const Input& input) {
  std::string text;
  for (const Case& test : input) text += style.sized_text(test) + '\n';
  return text + "0 0\n";
}

}  // namespace

constinit const Problem hdu_1885{
    .id = "hdu-1885",
    .title = "HDU 1885: Key Task, from CERC 2007",
    .reads = &msg::reads_hdu_1885,
    .prints = &msg::prints_hdu_1885,
    .limits = {1, 32 * megabyte},
    .max_cases = 100,
    .maze = &style,
    .samples = samples,
    .answer = answer,
    .is_legal = [](const Case& test) { return style.allows(test.maze); },
    .generate = [](const CaseRequest& request) { return random_maze(style, request); },
    .write = write,
};

}  // namespace fewest::judge
