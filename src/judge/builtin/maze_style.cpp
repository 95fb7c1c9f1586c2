#include "judge/builtin/maze_style.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"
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

bool is_solvable(const maze::Level& level) { return maze::reach_of(maze::Rules(level)).solvable; }

}  // namespace

bool MazeStyle::allows(const CharGrid& grid) const {
  if (std::min(grid.rows, grid.columns) < min_side) return false;
  if (std::max(grid.rows, grid.columns) > max_side) return false;
  Counts counts{};
  for (const char cell : grid.cells) ++counts[cell];
  return counts['0'] == (objective == Objective::documents ? 0 : 1) && counts['1'] >= min_exits &&
         counts['1'] <= (exit ? max_exits : 0) && allows_letters(*this, counts) &&
         (!walled_round || is_walled_round(grid)) &&
         (!always_solvable || is_solvable(level_of(grid, goal())));
}

std::string MazeStyle::rows_text(const CharGrid& grid) const {
  CharGrid renamed = grid;
  renamed.rename(keys);
  renamed.replace('#', wall);
  renamed.replace('0', start);
  renamed.replace('1', exit);
  std::string lines;
  for (int row = 0; row < grid.rows; ++row) {
    lines.append(renamed.cells, row * grid.columns, grid.columns) += '\n';
  }
  return lines;
}

std::string MazeStyle::sized_text(const Case& test) const {
  std::string size = format("{} {}", test.maze.rows, test.maze.columns);
  for (const std::uint64_t number : test.numbers) size += ' ' + std::to_string(number);
  return size + '\n' + rows_text(test.maze);
}

}  // namespace fewest::judge
