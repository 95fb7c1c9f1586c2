#include "judge/builtin/crossing.hpp"

#include <algorithm>

#include "fewest/bfs.hpp"

namespace fewest::judge {
namespace {

/// More uses than this cannot shorten a route. Breaking walls, the direct route meets fewer than
/// rows + columns of them; and no shortest route has more moves than there are cells.
std::uint64_t useful_uses(const CharGrid& grid, Power power) {
  return power == Power::break_wall ? grid.rows + grid.columns : grid.size();
}

}  // namespace

Crossing::Crossing(const CharGrid& cells, Power kind, std::uint64_t allowed)
    : grid(cells),
      power(kind),
      uses(static_cast<std::uint32_t>(std::min(allowed, useful_uses(cells, kind)))) {}

Length length_of(const Crossing& crossing) {
  return length_in(bfs(crossing, {.keep_path = false}));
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

Length CrossingStyle::solve(const Case& test, JudgeContext& context) const {
  const Crossing crossing = crossing_of(test);
  Options options = context.budget.remaining();
  options.keep_path = context.keeps_witnesses;
  const auto result = bfs(crossing, options);
  if (context.keeps_witnesses && result.solved()) {
    GridWalk walk{test.maze, {0}};
    for (const auto& step : result.path) walk.cells.push_back(static_cast<int>(step.state.cell));
    context.witnesses.emplace_back(std::move(walk));
  }
  return answer_for(length_in(result));
}

std::string CrossingStyle::rows_text(const CharGrid& grid, std::string_view between) const {
  const char floor = wall == '1' ? '0' : '1';
  std::string lines;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      if (column > 0) lines += between;
      lines += grid.at(row, column) == '#' ? wall : floor;
    }
    lines += '\n';
  }
  return lines;
}

}  // namespace fewest::judge
