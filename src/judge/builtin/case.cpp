#include "judge/builtin/case.hpp"

#include <algorithm>
#include <array>

#include "fewest/bfs.hpp"
#include "maze/task/reach.hpp"

namespace fewest::judge {
namespace {

using Counts = std::array<int, 128>;

bool allows_letters(const MazeStyle& style, const Counts& counts) {
  const bool collects = style.objective == MazeStyle::Objective::all_keys;
  for (int letter = 0; letter < 26; ++letter) {
    const int keys = counts[key_for(letter)];
    const int doors = counts[door_for(letter)];
    if (letter >= style.letters() && keys + doors > 0) return false;
    if (style.every_key_has_a_door && doors != keys) return false;
    const int max_keys = letter == 0 ? 1 : counts[key_for(letter - 1)];
    if (collects && (keys > max_keys || doors > keys)) return false;
  }
  return !collects || counts['a'] == 1;
}

bool is_walled_round(const CharGrid& grid) {
  for (int cell = 0; cell < grid.size(); ++cell) {
    if (grid.cells[cell] != '#' && grid.on_edge(cell)) return false;
  }
  return true;
}

}  // namespace

bool MazeStyle::allows(const Case& test) const {
  const CharGrid& grid = test.maze;
  if (std::min(grid.rows, grid.columns) < min_side) return false;
  if (std::max(grid.rows, grid.columns) > max_side) return false;
  if (has_deadline && test.numbers.at(0) == 0) return false;
  Counts counts{};
  for (const char cell : grid.cells) ++counts[cell];
  return counts['0'] == (objective == Objective::documents ? 0 : 1) && counts['1'] >= min_exits &&
         counts['1'] <= (exit ? max_exits : 0) && allows_letters(*this, counts) &&
         (!walled_round || is_walled_round(grid)) &&
         (!always_solvable || maze::reach_of(maze::Rules(level_of(grid, goal()))).solvable);
}

std::string MazeStyle::text_of(CharGrid grid) const {
  grid.rename(keys);
  return grid.text("#01", std::string{wall, start, exit});
}

Crossing::Crossing(const CharGrid& cells, Power kind, std::uint64_t allowed)
    : grid(cells), power(kind) {
  // More uses than this cannot shorten a route. Breaking walls, the direct route meets fewer than
  // rows + columns of them; and no shortest route has more moves than there are cells.
  const int useful = power == Power::break_wall ? grid.rows + grid.columns : grid.size();
  uses = static_cast<std::uint32_t>(std::min<std::uint64_t>(allowed, useful));
}

Length length_of(const Crossing& crossing) {
  const auto result = bfs(crossing, {.keep_path = false});
  return result.solved() ? Length(result.length) : std::nullopt;
}

Case CrossingStyle::case_of(CharGrid grid, std::uint64_t uses) const {
  Case test{.maze = std::move(grid)};
  if (has_number()) test.numbers = {uses};
  return test;
}

bool CrossingStyle::allows(const Case& test) const {
  const CharGrid& grid = test.maze;
  return std::min(grid.rows, grid.columns) >= min_side &&
         std::max(grid.rows, grid.columns) <= max_side && grid.cells.front() == '.' &&
         grid.cells.back() == '.' && uses_in(test) >= min_uses && uses_in(test) <= max_uses &&
         (!always_solvable || length_of(crossing_of(test)));
}

}  // namespace fewest::judge
