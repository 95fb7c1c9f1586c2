#include "maze/cells/horizon.hpp"

#include <algorithm>
#include <optional>

#include "maze/cells/goal.hpp"
#include "maze/graph/solver.hpp"
#include "maze/reservation.hpp"

namespace fewest::maze::cells {
namespace {

/// The level with a wall on every cell that is more than `moves` from all starts, even through
/// walls.
Level within_horizon(const Level& level, std::uint32_t moves) {
  const Grid& grid = level.grid;
  Level near{.grid = Grid(grid.rows(), grid.columns()),
             .starts = level.starts,
             .keys = level.keys,
             .goal = level.goal};
  const auto first = [](std::uint32_t middle, std::uint32_t radius) {
    return middle - std::min(middle, radius);
  };
  for (const Cell start : level.starts) {
    const std::uint32_t middle = grid.row_of(start);
    const std::uint32_t column = grid.column_of(start);
    const std::uint32_t end = std::min(middle + moves + 1, grid.rows());
    for (std::uint32_t row = first(middle, moves); row < end; ++row) {
      const std::uint32_t radius = moves - (std::max(row, middle) - std::min(row, middle));
      const std::uint32_t left = first(column, radius);
      const std::uint32_t right = std::min(column + radius + 1, grid.columns());
      std::copy_n(&grid.row(row)[left], right - left, &near.grid.row(row)[left]);
    }
  }
  return near;
}

/// A route that leaves the horizon has more moves than it, so what is found within holds up to one
/// move more. Nothing if the answer is longer than that.
std::optional<Solution> search_within(const Level& level, const Census& census,
                                      std::uint32_t horizon, Budget& budget) {
  Reservation copy(budget);
  if (!copy.add(level.grid.size())) return unsolved(budget);
  const Level near = within_horizon(level, horizon);
  const Census seen = census_of(near);
  if ((keys_of_the_goal(level, census) & ~seen.keys) != 0) return std::nullopt;

  const std::uint64_t sure = horizon + 1;
  Options options = budget.remaining();
  bool is_beyond = false;
  options.on_progress = [sure, &is_beyond, report = options.on_progress](Progress progress) {
    is_beyond |= progress.lower_bound > sure;
    progress.lower_bound = std::min(progress.lower_bound, sure);
    return !is_beyond && (!report || report(progress));
  };
  Solution solution = graph::solve(near, seen, options);
  if (is_beyond || solution.outcome == Outcome::unsolvable || solution.length > sure)
    return std::nullopt;
  if (solution.outcome == Outcome::solved) return solution;
  budget.prove(solution.length);
  budget.halt(solution.stop);
  return unsolved(budget);
}

}  // namespace

Solution search_widening_horizons(const Level& level, const Census& census, Budget& budget,
                                  std::uint32_t first_horizon) {
  const std::uint32_t width = std::max(level.grid.rows(), level.grid.columns());
  for (std::uint32_t horizon = first_horizon; horizon <= width / 2; horizon *= 2) {
    if (auto solution = search_within(level, census, horizon, budget)) return *solution;
    budget.prove(horizon + 1);
  }
  Solution solution = graph::solve(level, census, budget.remaining());
  if (solution.outcome == Outcome::stopped) {
    solution.length = std::max(solution.length, budget.progress().lower_bound);
  }
  return solution;
}

}  // namespace fewest::maze::cells
