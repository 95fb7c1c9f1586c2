// Both parts of the puzzle, which read the same vault.
#include <array>
#include <cstdlib>

#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/mazes.hpp"
#include "judge/builtin/reading.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr MazeStyle style{.objective = MazeStyle::Objective::all_keys,
                          .min_side = 3,
                          .max_side = 81,
                          .walled_round = true,
                          .always_solvable = true};

/// Advent of Code sets no limits. These leave room for a plain search of the largest vault.
constexpr Limits limits{15, 2048 * megabyte};

constexpr auto samples_for_one = std::to_array<std::string_view>({
    "######/#bA0a#/######",
    "#####/#0Aa#/#...#/#####",
    "#######################################################/"
    "#zYxWvUtSrQpOnMlKjIhGfEdCbA0aBcDeFgHiJkLmNoPqRsTuVwXyZ#/"
    "#######################################################",
});

constexpr auto samples_for_four = std::to_array<std::string_view>({
    "#######/#a...##/##.0.##/##...b#/#######",
    // The near key has to wait: its door's key is another robot's, and behind the far key's door.
    "###########/#a...######/####.######/##cB...####/####.0.####/####...Ab##/###########/"
    "###########/###########",
    // A robot goes round a door, since the key is behind it.
    "#########/#...#####/#aA...###/###.0.###/###...###/#########/#########",
    "#########################################################/"
    "##mLlKkJjIiHhGgFfEeDdCcBbAa...MnNoOpPqQrRsStTuUvVwWxXyYz#/"
    "###########################.0.###########################/"
    "###########################...###########################/"
    "#########################################################",
});

Output answer_for_one(const input::Source& source, JudgeContext& context) {
  return {length_line(context.solve(read_whole_maze(source, style, context)))};
}

/// Makes the 3×3 round the one start into four starts with walls between them.
void split_start(maze::Level& level, const input::Source& source) {
  maze::Grid& grid = level.grid;
  const maze::Cell centre = level.starts.front();
  const maze::Cell above = centre - grid.stride();
  const maze::Cell below = centre + grid.stride();
  level.starts = {above - 1, above + 1, below - 1, below + 1};
  const std::uint32_t row = grid.row_of(centre);
  const std::uint32_t column = grid.column_of(centre);
  if (row == 0 || column == 0 || row + 1 == grid.rows() || column + 1 == grid.columns()) {
    throw input::InputError(input::place_at(source.name, source.text, source.text.rfind('@')),
                            msg::no_room_for_robots(), msg::move_start_inwards());
  }
  for (const maze::Cell cell : level.starts) grid[cell] = maze::Tile::floor;
  for (const maze::Cell cell : {above, centre - 1, centre, centre + 1, below}) {
    grid[cell] = maze::Tile::wall;
  }
}

Output answer_for_four(const input::Source& source, JudgeContext& context) {
  maze::Level level = read_whole_maze(source, style, context, 4);
  if (level.starts.size() == 1) split_start(level, source);
  return {length_line(context.solve(level))};
}

/// Programs rely on what every real vault has: the start in the very middle of an open 3×3, and
/// walls from there to each side. The four robots then reach just what the one would.
bool has_four_quadrants(const CharGrid& grid) {
  if (grid.rows % 2 == 0 || grid.columns % 2 == 0) return false;
  for (int cell = 0; cell < grid.size(); ++cell) {
    const int down = std::abs(cell / grid.columns - grid.rows / 2);
    const int across = std::abs(cell % grid.columns - grid.columns / 2);
    const char there = grid.cells[cell];
    if (down <= 1 && across <= 1) {
      if (there != (down + across == 0 ? '0' : '.')) return false;
    } else if ((down == 0 || across == 0) && there != '#') {
      return false;
    }
  }
  return true;
}

std::string write(const Input& input) { return style.rows_text(input.front().maze); }

}  // namespace

constinit const Problem aoc_2019_18a{
    .id = "aoc-2019-18a",
    .slug = "2019/day/18",
    .title = "Advent of Code 2019, day 18, part one: all keys of a vault",
    .reads = &msg::reads_aoc_2019_18,
    .prints = &msg::prints_aoc_2019_18a,
    .limits = limits,
    .large_inputs = 2,
    .answer_kind = AnswerKind::labelled_length,
    .maze = &style,
    .samples = samples_for_one,
    .answer = answer_for_one,
    .is_legal = [](const Case& test) { return style.allows(test.maze); },
    .generate =
        [](const CaseRequest& request) {
          return request.stage <= Stage::small ? random_maze(style, request)
                                               : random_vault(style, request);
        },
    .write = write,
};

constinit const Problem aoc_2019_18b{
    .id = "aoc-2019-18b",
    .slug = "2019/day/18#part2",
    .title = "Advent of Code 2019, day 18, part two: the same with four robots",
    .reads = &msg::reads_aoc_2019_18,
    .prints = &msg::prints_aoc_2019_18b,
    .limits = limits,
    .large_inputs = 2,
    .answer_kind = AnswerKind::labelled_length,
    .maze = &style,
    .samples = samples_for_four,
    .answer = answer_for_four,
    .is_legal =
        [](const Case& test) { return has_four_quadrants(test.maze) && style.allows(test.maze); },
    .generate = [](const CaseRequest& request) { return random_vault(style, request); },
    .write = write,
};

}  // namespace fewest::judge
